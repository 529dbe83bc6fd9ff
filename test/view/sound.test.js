import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Mixer } from '../../src/view/sound/Mixer.ts';
import { Sequencer } from '../../src/view/sound/Sequencer.ts';
import { SOUNDS } from '../../src/view/sound/sounds.ts';
import { Synthesiser } from '../../src/view/sound/Synthesiser.ts';
import { HOME_THEME } from '../../src/view/sound/themes.ts';
import { MAZE_THEME } from '../../src/view/maze/music.ts';
import { MOUSE_THEME } from '../../src/view/mouse/music.ts';
import { PONG_THEME } from '../../src/view/pong/music.ts';

const synthesiser = new Synthesiser();

test('every sound is audible, unclipped and different from the others', () => {
  const sounds = Object.keys(SOUNDS).map((name) => synthesiser.samples(name));
  for (const samples of sounds) {
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    assert.ok(peak > 0.1 && peak < 1);
  }
  assert.is(new Set(sounds.map((samples) => samples.subarray(0, 300).join())).size, sounds.length);
});

/** A device that keeps all that it has played. */
function rig() {
  const played = [];
  let queue = [];
  const speaker = {
    isOpen: true,
    get unplayed() {
      return queue.length;
    },
    replace: (samples) => (queue = Array.from(samples)),
    append: (samples) => (queue = queue.concat(Array.from(samples))),
  };
  const take = (count) => played.push(...queue.splice(0, count));
  return { mixer: new Mixer(speaker), speaker, played, take };
}

const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
/** The largest change from one sample to the next on the same side. A click is a large one. */
const jumpOf = (samples) =>
  samples.reduce(
    (most, sample, at) => Math.max(most, Math.abs(sample - (samples[at - 2] ?? 0))),
    0,
  );

test('a new sound is added onto what has not been played, at its volume, side and pitch', () => {
  const { mixer, speaker, played, take } = rig();
  const [long, short] = [synthesiser.samples('out'), synthesiser.samples('wall')];
  mixer.play('out', { volume: 1 });
  mixer.flush();
  take(2000);
  mixer.play('wall', { volume: 0.5, pan: -1, semitones: 12 });
  mixer.flush();
  take(1000);
  assert.equal(played.slice(2400, 2402), [Math.fround(long[1200] + short[400] / 2), long[1200]]);
  for (let pile = 0; pile < 9; pile++) mixer.play('wall', { volume: 1 });
  mixer.flush();
  take(1000);
  assert.is(peakOf(played), 1);
  mixer.stop();
  mixer.flush();
  assert.ok(speaker.unplayed <= 4800);
});

test('every tune lasts a minute, and neither clips nor clicks through its loop', () => {
  const pieces = [
    ...[HOME_THEME, PONG_THEME, MOUSE_THEME, MAZE_THEME].map((theme) => ({ theme })),
    { theme: PONG_THEME, variation: 4 },
    ...[1, 2, 3, 4, 5].flatMap((variation) =>
      [MAZE_THEME, MOUSE_THEME].map((theme) => ({ theme, variation })),
    ),
  ];
  for (const music of pieces)
    assert.ok((Sequencer.STEPS * new Sequencer(music).samplesAStep) / 48_000 >= 60);
  for (const { tune, chords } of [HOME_THEME, PONG_THEME, MOUSE_THEME, MAZE_THEME].flatMap(
    ({ parts }) => parts,
  ))
    assert.ok(/^([\d.-]{8} ){8}$/.test(`${tune} `) && chords.length === 8, tune);
  for (const music of pieces.slice(0, 5)) {
    const sequencer = Object.assign(new Sequencer(music), { isTense: Boolean(music.variation) });
    const samples = new Float32Array(2 * (Sequencer.STEPS + 8) * sequencer.samplesAStep);
    sequencer.playInto(samples);
    const [peak, jump] = [peakOf(samples), jumpOf(samples)];
    assert.ok(peak > 0.15 && peak < 0.7 && jump < 0.1, `${peak} and ${jump}`);
  }
});

test('music is unbroken by sounds and by a frame of 0.7 s, and fades out when it stops', () => {
  const { mixer, speaker, played, take } = rig();
  const music = { theme: HOME_THEME };
  for (const frame of range(60)) {
    mixer.accompany(music, 1);
    if (frame % 7 === 0 && frame < 40) mixer.play([{ pitch: 0, length: 0.5 }], { volume: 1 });
    mixer.flush();
    const count = frame === 30 ? 67_200 : 1600;
    assert.ok(speaker.unplayed >= count);
    take(count);
  }
  const alone = new Float32Array(played.length);
  new Sequencer(music).playInto(alone);
  assert.ok(peakOf(played.map((sample, at) => (at < 4800 ? 0 : sample - alone[at]))) < 1e-6);
  mixer.accompany(music, 0);
  mixer.flush();
  take(9600);
  assert.equal([speaker.unplayed, jumpOf([...played, 0, 0]) < 0.05], [0, true]);
});

test.run();
