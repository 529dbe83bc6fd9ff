import type { SKRSContext2D } from '@napi-rs/canvas';
import { createCanvas, registerFonts } from './canvas.ts';

const MAX_WIDTHS = 600;

const widths = new Map<string, number>();
let ruler: SKRSContext2D | undefined;

/** The canvas measures slowly, and screens ask about the same words again and again, so answers are kept. */
export function widthOf(text: string, font: string): number {
  const key = `${font} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    registerFonts();
    ruler ??= createCanvas(1, 1).getContext('2d');
    ruler.font = font;
    width = ruler.measureText(text).width;
    if (widths.size === MAX_WIDTHS) widths.clear();
    widths.set(key, width);
  }
  return width;
}
