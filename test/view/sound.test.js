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
import { matchMusic, PONG_THEME, RIVAL_THEMES } from '../../src/view/pong/music.ts';
import { RIVALS } from '../../src/model/pong/tour/rivals.ts';
import { DRUMS } from '../../src/view/sound/drums.ts';
import { Pluck } from '../../src/view/sound/Pluck.ts';
import { Stroke } from '../../src/view/sound/Stroke.ts';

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
    ...RIVAL_THEMES.map((theme) => ({ theme })),
    ...[1, 2, 3, 4, 5].flatMap((variation) =>
      [MAZE_THEME, MOUSE_THEME].map((theme) => ({ theme, variation })),
    ),
  ];
  for (const music of pieces)
    assert.ok((Sequencer.STEPS * new Sequencer(music).samplesAStep) / 48_000 >= 60);
  for (const { tune, chords } of pieces.flatMap(({ theme }) => theme.parts))
    assert.ok(/^([\d.-]{8} ){8}$/.test(`${tune} `) && chords.length === 8, tune);
  // A cymbal is all jumps, so a band is checked for clicks note by note.
  for (const music of pieces.slice(0, 4)) {
    const sequencer = new Sequencer({ ...music, intensity: 0 });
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

const SECOND = 96_000;

function rendered(music, seconds) {
  const samples = new Float32Array(seconds * SECOND);
  new Sequencer(music).playInto(samples);
  return samples;
}

/** The root mean square of the left side, through two passes of a Butterworth filter. */
function strengthOf(samples, kind, hertz) {
  const k = Math.tan((Math.PI * hertz) / 48_000);
  const scale = 1 / (1 + Math.SQRT2 * k + k * k);
  const [a1, a2] = [2 * (k * k - 1) * scale, (1 - Math.SQRT2 * k + k * k) * scale];
  const [b0, b1] = kind === 'above' ? [scale, -2 * scale] : [k * k * scale, 2 * k * k * scale];
  const filtered = (values) => {
    let [first, second] = [0, 0];
    return values.map((value) => {
      const result = b0 * value + first;
      first = b1 * value - a1 * result + second;
      second = b0 * value - a2 * result;
      return result;
    });
  };
  const left = filtered(filtered(Float32Array.from(samples).filter((_, at) => at % 2 === 0)));
  return Math.sqrt(left.reduce((sum, value) => sum + value * value, 0) / left.length);
}

test('every note and drum begins and ends in silence', () => {
  const placing = { start: 10, level: 1, pan: 0 };
  for (const voice of [
    ...Object.keys(DRUMS).map((drum) => new Stroke(drum, placing)),
    new Pluck(Pluck.waveOf([1, 0.5]), 12, 9000, placing),
  ]) {
    const middle = new Float64Array(SECOND);
    voice.addTo({ middle, from: 0, to: SECOND });
    const ends = [middle.find(Boolean), middle.findLast(Boolean)];
    assert.ok(peakOf(middle) > 0.3 && peakOf(ends) < 0.03 * peakOf(middle), ends.join());
  }
});

test('a rally brings in the bass, and more top end with each rise in speed', () => {
  const rallies = [0, 450, 600, 750, 980, 2400].map((speed) => matchMusic(undefined, speed, false));
  const heard = rallies.map((music) => rendered(music, 2));
  const tops = heard.map((samples) => strengthOf(samples, 'above', 5500));
  assert.ok(tops[0] < 0.0005 && tops[1] > 0.002, tops.join());
  for (const level of range(5)) assert.ok(tops[level + 1] > 1.05 * tops[level], tops.join());
  assert.ok(strengthOf(heard[1], 'below', 120) > 10 * strengthOf(heard[0], 'below', 120));
});

test('the band does not thin out when a ball slows in a rally', () => {
  const [sequencer, samples] = [
    new Sequencer(matchMusic(1, 2400, false)),
    new Float32Array(SECOND),
  ];
  assert.is(sequencer.follow(matchMusic(1, 450, false)), false);
  sequencer.playInto(samples);
  assert.ok(rendered(matchMusic(1, 2400, false), 1).every((sample, at) => sample === samples[at]));
});

test('each rival has a tune and groove of its own, and at their fullest none clips', () => {
  const pairs = RIVAL_THEMES.map(({ parts, band }) => JSON.stringify([parts, band]));
  assert.is(new Set(pairs).size, RIVALS.length);
  for (const rival of range(RIVALS.length)) {
    const music = matchMusic(rival + 1, 2400, true);
    const sequencer = new Sequencer(music);
    const samples = new Float32Array(2 * sequencer.samplesAStep);
    let peak = 0;
    for (let step = 0; step < Sequencer.STEPS; step++) {
      sequencer.playInto(samples);
      for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
    }
    assert.ok(music.theme === RIVAL_THEMES[rival] && peak > 0.3 && peak < 0.7, `${peak}`);
  }
});

test('a point drops the queued band within a beat, with no join and no hole under a long effect', () => {
  for (const point of [2, 40, 47]) {
    const { mixer, played, take } = rig();
    const [rally, rest] = [980, 0].map((speed) => matchMusic(undefined, speed, false));
    for (const frame of range(point + 45)) {
      mixer.accompany(frame < point ? rally : rest, 1);
      if (frame === 0 || frame === point) mixer.play([{ pitch: 0, length: 1.4 }], { volume: 1 });
      mixer.flush();
      take(3200);
    }
    assert.ok(strengthOf(played.slice(point * 3200 + SECOND / 2), 'above', 5500) < 0.001);
    // It is what a band would play that had been told of the point on time, a tenth of a second later.
    const [sequencer, due] = [new Sequencer(rally), new Float32Array(played.length)];
    const told = point * 3200 + SECOND / 10;
    sequencer.playInto(due.subarray(0, told));
    sequencer.follow(rest);
    sequencer.playInto(due.subarray(told));
    assert.ok(peakOf(played.map((sample, at) => (at < 4800 ? 0 : sample - due[at]))) < 1e-6);
  }
});

test.run();
