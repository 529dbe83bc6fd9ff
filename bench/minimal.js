// The least that starting can cost: import the three libraries and present one frame.
import { createRequire } from 'node:module';
import { createCanvas } from '@napi-rs/canvas';
import 'yargs';

const sdl = createRequire(import.meta.url)(process.argv[2]);
const window = sdl.video.createWindow({
  title: 'Minimal - Arcade',
  width: 1024,
  height: 768,
  accelerated: false,
  vsync: false,
});
const canvas = createCanvas(1024, 768);
const context = canvas.getContext('2d');
context.fillStyle = '#0b0f18';
context.fillRect(0, 0, 1024, 768);
window.render(1024, 768, 4096, 'rgba32', canvas.data());
