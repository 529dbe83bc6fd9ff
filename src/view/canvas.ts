import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { Failure } from '../model/Failure.ts';
import { FONT_FILES } from './theme.ts';

// All that views need of a canvas library. The page has `web/canvas.ts` in this file's place.

export { createCanvas, Path2D } from '@napi-rs/canvas';

let areRegistered = false;

/** Makes the two faces that the theme names available to every canvas. */
export function registerFonts(): void {
  if (areRegistered) return;
  areRegistered = true;
  const { resolve } = createRequire(import.meta.url);
  for (const [family, file] of Object.entries(FONT_FILES)) {
    if (!GlobalFonts.registerFromPath(resolve(file), family)) {
      throw Failure.because(`the font ${file} is damaged. Install Arcade again.`);
    }
  }
}
