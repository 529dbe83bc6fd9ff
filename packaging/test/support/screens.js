import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { root } from '../../../scripts/lib/project.js';
import { waitFor } from '../../../test/support/waitFor.js';
import { write } from '../../steps.js';

/** Keeps a picture of the window in screenshots/downloads/, for a person to look at. */
export function keepPicture(desktop, name) {
  const { width, height, value } = desktop.picture();
  const canvas = createCanvas(width, height);
  const image = canvas.getContext('2d').createImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  for (let at = 0; at < width * height; at++)
    pixels.setUint32(4 * at, value(at % width, Math.floor(at / width)) * 256 + 255);
  canvas.getContext('2d').putImageData(image, 0, 0);
  write(join(root, 'screenshots/downloads', `${name}.png`), canvas.toBuffer('image/png'));
}

/** Waits for a message box, keeps its picture, and presses its button until the program ends. */
export async function dismissBox(desktop, program, name) {
  await desktop.activeWindow(program);
  await waitFor('the words in the box', () => {
    // A box can still change its size after it has the focus.
    const { width, height, value } = desktop.picture();
    if (height > 300) throw new Error(`a window of ${width}x${height} is no message box`);
    const row = (y) => new Set(Array.from({ length: width }, (_, x) => value(x, y)));
    return Array.from({ length: height >> 1 }, (_, y) => row(y)).some(({ size }) => size > 1);
  });
  keepPicture(desktop, name);
  desktop.keys('Return');
}
