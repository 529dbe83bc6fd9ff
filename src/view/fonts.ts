import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { Failure } from '../model/Failure.ts';

const FILES = {
  Display: '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2',
  Text: '@fontsource/inter/files/inter-latin-500-normal.woff2',
};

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
