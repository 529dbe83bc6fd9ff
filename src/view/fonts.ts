import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { Failure } from '../model/Failure.ts';

const FILES = {
  Display: '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2',
  Text: '@fontsource/inter/files/inter-latin-500-normal.woff2',
};

const MAX_WIDTHS = 600;

const widths = new Map<string, number>();
let ruler: SKRSContext2D | undefined;
let areRegistered = false;

/** Makes the two faces that the theme names available to every canvas. */
export function registerFonts(): void {
  if (areRegistered) return;
  areRegistered = true;
  const { resolve } = createRequire(import.meta.url);
  for (const [family, file] of Object.entries(FILES)) {
    if (!GlobalFonts.registerFromPath(resolve(file), family)) {
      throw Failure.because(`the font ${file} is damaged. Install Arcade again.`);
    }
  }
}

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
