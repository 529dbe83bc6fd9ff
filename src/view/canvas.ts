import { createRequire } from 'node:module';
import type * as Library from '@napi-rs/canvas';
import { Failure } from '../model/Failure.ts';
import { FONT_FILES } from './theme.ts';

// All that views need of a canvas library. The page has `web/canvas.ts` in this file's place.

const require = createRequire(import.meta.url);
// To `import` it, Node would first parse it for its exports, which costs time and memory at every start.
const library = require('@napi-rs/canvas') as typeof Library;
const { GlobalFonts, loadImage } = library;

export const { createCanvas, Path2D } = library;

let areRegistered = false;

/**
 * At its first use of a font, the library looks through all of the system's, which can take a tenth of a second. Reading
 * an empty SVG has it do that on another thread, while the rest of the program loads. It must be a URL: a buffer is read on this one.
 */
export function prepareFonts(): void {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
  loadImage(`data:image/svg+xml,${encodeURIComponent(svg)}`).catch(() => undefined);
}

/** Makes the two faces that the theme names available to every canvas. */
export function registerFonts(): void {
  if (areRegistered) return;
  areRegistered = true;
  for (const [family, file] of Object.entries(FONT_FILES)) {
    if (!GlobalFonts.registerFromPath(require.resolve(file), family)) {
      throw Failure.because(`the font ${file} is damaged. Install Arcade again.`);
    }
  }
}
