// Opens a bare window, and prints its frame rate at each change.
import { setTimeout as sleep } from 'node:timers/promises';
import { Frame } from '../../../src/view/render/Frame.ts';
import { SdlWindow } from '../../../src/view/sdl/SdlWindow.ts';
import { SdlLoader } from '../../../src/view/sdl/SdlLoader.ts';

const options = { resizable: false, fullscreen: false };
const window = new SdlWindow(await new SdlLoader().load(), performance, options);
window.present(new Frame(4, 3));
for (let latest; ; await sleep(20)) {
  window.poll();
  if (window.framesPerSecond !== latest) console.log((latest = window.framesPerSecond));
}
