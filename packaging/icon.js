import { logoAt } from '../src/view/logo.ts';
import { write } from './steps.js';

/** Draws the game's icon into a PNG file, and gives that file's path. */
export function drawIcon(file, size) {
  write(file, logoAt(size).toBuffer('image/png'));
  return file;
}
