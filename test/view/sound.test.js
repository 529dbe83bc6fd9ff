import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Mixer } from '../../src/view/sound/Mixer.ts';
import { SOUNDS } from '../../src/view/sound/sounds.ts';
import { Synthesiser } from '../../src/view/sound/Synthesiser.ts';

const synthesiser = new Synthesiser();

function playNow(mixer, name, volume) {
  mixer.play(name, volume);
  mixer.flush();
}

test('every sound is audible, unclipped and different from the others', () => {
  const sounds = Object.keys(SOUNDS).map((name) => synthesiser.samples(name));
  for (const samples of sounds) {
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    assert.ok(peak > 0.1 && peak < 1);
  }
  assert.is(new Set(sounds.map((samples) => samples.subarray(0, 300).join())).size, sounds.length);
});

test('a new sound is added onto what has not been played, at the volume asked for', () => {
  const speaker = {
    unplayed: 0,
    replace: (samples) => Object.assign(speaker, { samples, unplayed: samples.length }),
  };
  const mixer = new Mixer(speaker);
  const [long, short] = [synthesiser.samples('out'), synthesiser.samples('wall')];
  playNow(mixer, 'out', 1);
  speaker.unplayed -= 1000;
  playNow(mixer, 'wall', 0.5);
  assert.is(speaker.samples.length, long.length - 1000);
  assert.is(speaker.samples[200], Math.fround(long[1200] + short[200] / 2));
  for (let pile = 0; pile < 9; pile++) playNow(mixer, 'wall', 1);
  assert.is(Math.max(...speaker.samples), 1);
  mixer.stop();
  playNow(mixer, 'wall', 0);
  assert.is(speaker.unplayed, 0);
});

test('samples that the device takes while a sound is being mixed are not played twice', () => {
  const speaker = { unplayed: 0, replace: (samples) => (speaker.samples = samples) };
  const mixer = new Mixer(speaker);
  playNow(mixer, 'out', 1);
  const { length } = speaker.samples;
  let looks = 0;
  Object.defineProperty(speaker, 'unplayed', { get: () => (++looks < 3 ? length : length - 512) });
  playNow(mixer, 'wall', 1);
  assert.is(speaker.samples.length, length - 512);
});

test('the sounds of one frame start together', () => {
  const queues = [];
  const mixer = new Mixer({ unplayed: 0, replace: (samples) => queues.push(samples) });
  mixer.play('step', 1);
  playNow(mixer, 'win', 1);
  const [step, win] = ['step', 'win'].map((name) => synthesiser.samples(name)[200]);
  assert.equal([queues.length, queues[0][200]], [1, Math.fround(step + win)]);
});

test.run();
