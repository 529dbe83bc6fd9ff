// Stands in the place of `view/canvas.ts`, by the `browser` field of package.json.

export const { Path2D } = globalThis;

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function registerFonts(): void {
  // The page's style sheet has them, and `main.ts` waits for them.
}
