// Draws every screen through the real views: into screenshots/, or with --docs the README's pictures.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createCanvas, GifEncoder } from '@napi-rs/canvas';
import { playPong } from '../test/support/arcade/play.js';
import { SCREENS } from '../test/support/arcade/screens.js';
import { root } from './lib/project.js';

function save(path, bytes) {
  mkdirSync(join(root, path, '..'), { recursive: true });
  writeFileSync(join(root, path), bytes);
}

function inGrey(canvas) {
  const grey = createCanvas(canvas.width, canvas.height);
  const context = grey.getContext('2d');
  context.filter = 'grayscale(1)';
  context.drawImage(canvas, 0, 0);
  return grey;
}

async function drawEveryScreen() {
  for (const [name, reach] of Object.entries(SCREENS)) {
    const arcade = reach();
    const png = (folder, canvas) =>
      save(join('screenshots', folder, `${name}.png`), canvas.toBuffer('image/png'));
    png('1024x768', arcade.picture());
    png('grey', inGrey(arcade.picture()));
    png('640x480', arcade.resize(640, 480).picture());
    png('1920x1080', arcade.resize(1920, 1080).picture());
    await arcade.close();
  }
  console.log(`Drew ${Object.keys(SCREENS).length} screens into screenshots/.`);
}

async function drawDocs() {
  for (const name of [
    'launcher',
    'mouse-world-412',
    'maze-world-512',
    'maze-campaign',
    'pong-masters',
  ]) {
    const arcade = SCREENS[name]();
    save(join('docs', 'images', `${name}.webp`), arcade.picture().toBuffer('image/webp', 88));
    await arcade.close();
  }

  const arcade = SCREENS['pong-play']().resize(512, 384);
  const gif = new GifEncoder(512, 384, { repeat: 0, quality: 10 });
  for (let frame = 0; frame < 36; frame++) {
    gif.addFrame(arcade.picture().data(), 512, 384, { delay: 50 });
    const until = arcade.playthrough.position + 6;
    playPong(arcade, () => arcade.playthrough.position >= until);
    await setImmediate();
  }
  save(join('docs', 'images', 'pong.gif'), gif.finish());
  await arcade.close();
  console.log('Drew docs/images/.');
}

await (process.argv.includes('--docs') ? drawDocs() : drawEveryScreen());
