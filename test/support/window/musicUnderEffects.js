// Plays music under silent effects into SDL's sound file, and prints the faults heard in it.
// It takes the number of effects, and the milliseconds to stall for each time that the queue is cleared.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SdlCalls } from '../../../src/view/sdl/SdlCalls.ts';
import { SdlLoader } from '../../../src/view/sdl/SdlLoader.ts';
import { SdlSpeaker } from '../../../src/view/sdl/SdlSpeaker.ts';
import { Mixer } from '../../../src/view/sound/Mixer.ts';
import { Sequencer } from '../../../src/view/sound/Sequencer.ts';
import { HOME_THEME } from '../../../src/view/sound/themes.ts';

/** SDL takes so many samples at a time. */
const BLOCK = 1024;
const FADE_IN = 5 * BLOCK;

const sdl = await new SdlLoader().load();
const [effects, stall = 0] = process.argv.slice(2).map(Number);
const openDevice = sdl.audio.openDevice.bind(sdl.audio);
sdl.audio.openDevice = (...options) => {
  const device = openDevice(...options);
  const clearQueue = device.clearQueue.bind(device);
  device.clearQueue = () => {
    clearQueue();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stall);
  };
  return device;
};
const speaker = new SdlSpeaker(sdl, performance, SdlCalls.open(sdl.addon));
const mixer = new Mixer(speaker);
const music = { theme: HOME_THEME };
mixer.accompany(music, 1);
for (let effect = 0; effect < effects; effect++) {
  mixer.play([{ pitch: 0, length: 0.01 }], { volume: 1 });
  mixer.flush();
  await sleep(effect % 7);
}
speaker.close();

const file = new Float32Array(new Uint8Array(readFileSync(process.env.SDL_DISKAUDIOFILE)).buffer);
const blocks = (samples) =>
  Array.from({ length: Math.floor(samples.length / BLOCK) }, (_, index) =>
    Buffer.from(samples.buffer, 4 * BLOCK * index, 4 * BLOCK),
  );
const silence = Buffer.alloc(4 * BLOCK);
const all = blocks(file);
const isHeard = (block) => !block.equals(silence);
const heard = all.slice(all.findIndex(isHeard) + FADE_IN / BLOCK, all.findLastIndex(isHeard));
const tune = new Float32Array(file.length + FADE_IN);
new Sequencer(music).playInto(tune);
const due = blocks(tune).slice(FADE_IN / BLOCK);
const faults = { holes: 0, repeats: 0, played: 0 };
for (const block of heard) {
  if (block.equals(due[faults.played])) faults.played++;
  else faults[isHeard(block) ? 'repeats' : 'holes']++;
}
console.log(JSON.stringify(faults));
