import type { DrumLine } from '../sound/drums.ts';
import { type Band, type Music, SCALES, type Theme } from '../sound/themes.ts';

/** The ball's speed, in pixels a second, above which each intensity begins. Only a smash reaches the last. */
const SPEEDS = [0, 560, 700, 860, 1500];

type Groove = Pick<Theme, 'bass' | 'ripple' | 'band'>;

function bandOf(sparkle: string, ...drums: DrumLine[]): Band {
  const fill = '.'.repeat(56) + 'o.o.xoxx';
  return {
    usual: 2,
    brightFrom: 3,
    sparkleFrom: 4,
    sparkle,
    drums: [...drums, [4, 'tom', fill], [5, 'crash', 'x'.padEnd(32, '.')]],
  };
}

const DRIVE: Groove = {
  bass: '1.1.1.58',
  ripple: '.5.8.5.3',
  band: bandOf(
    '8.5.8.35',
    [1, 'kick', 'x...x...x...x...'],
    [1, 'hat', '..x.'],
    [2, 'snare', '....x...'],
    [3, 'hat', 'oo.o'],
    [4, 'openHat', '..x.'],
    [5, 'snare', '.......o.o....oo'],
  ),
};

const BREAK: Groove = {
  bass: '1..1.58.',
  ripple: '..5...83',
  band: bandOf(
    '.8.53.85',
    [1, 'kick', 'x.....x...x.....'],
    [1, 'hat', 'x.o.'],
    [2, 'snare', '....x..o....x...'],
    [3, 'hat', '.o'],
    [4, 'openHat', '......x.......x.'],
    [5, 'snare', '.o.......o.o...o'],
  ),
};

const STOMP: Groove = {
  bass: '1-.1.5-.',
  ripple: '.3.5.8..',
  band: bandOf(
    '5.85.3.8',
    [1, 'kick', 'x.....o.......o.'],
    [1, 'hat', 'o.x.'],
    [2, 'snare', '........x.......'],
    [3, 'hat', '.o.o.o.x'],
    [3, 'tom', '...o......x..o..'],
    [4, 'openHat', '....x...'],
    [5, 'snare', '....x.......x.oo'],
  ),
};

const CARNIVAL: Groove = {
  bass: '1..5..8.',
  ripple: '.8.5.3.5',
  band: bandOf(
    '35.8.58.',
    [1, 'kick', 'x...o...'],
    [1, 'hat', 'x..x..x.'],
    [2, 'snare', '...x..x.'],
    [3, 'hat', '.oo.oo.o'],
    [4, 'openHat', '..x.....'],
    [5, 'tom', '.o...xo.'],
  ),
};

const RALLY: Theme['parts'] = [
  {
    tune: '5.5.8-5. 3.5.1--. 6.6.8-6. 7.5.2--. 5.5.8-9. 8.5.3--. 4.6.8.6. 7-5-7-9-',
    chords: '11671145',
  },
  {
    tune: '8--6--3- 9--7--4- 8-5-3-5- 8---.... 6--4--1- 3-5-7-5- 6.8.6.3. 2-4-7--.',
    chords: '67114367',
  },
];

const SKIP: Theme['parts'] = [
  {
    tune: '1.35.3.5 6-.4.1-. 1.35.8.7 5-.2.5-. 6.68.6.3 4-.6.8-. 9.75.2.5 3-1--...',
    chords: '14156451',
  },
  {
    tune: '.8.86-4. .8.85-3. .6.64-2. 5.7.9--. .8.86-4. .8.86-3. 2.4.6.9. 7-5--...',
    chords: '41254625',
  },
];

const PROWL: Theme['parts'] = [
  {
    tune: '1--.321. 5--.4.3. 4--.654. 8--.6.4. 3--.567. 9--.7.4. 6-5-4-2. 1--.....',
    chords: '11443741',
  },
  {
    tune: '8-.8.76. 7-.7.54. 5-.5.32. 1-3-5--. 8-.8.98. 9-.7.4-. 6.4.6.8. 7--.5--.',
    chords: '67316745',
  },
];

const CLIMB: Theme['parts'] = [
  {
    tune: '135.5-3. 247.7-4. 368.8-6. 7-9-7--. 135.8-5. 357.7-5. 468.6-4. 5--.2--.',
    chords: '17671345',
  },
  {
    tune: '8--.864. 7--.753. 6--.631. 2.4.7--. 8--.468. 9--.579. 8.6.7.9. 8--.5.3.',
    chords: '43674561',
  },
];

function themeOf(
  parts: Theme['parts'],
  groove: Groove,
  scale: keyof typeof SCALES,
  key: number,
  beatsAMinute: number,
): Theme {
  return { parts, ...groove, scale: SCALES[scale], key, beatsAMinute, edge: 0.7 };
}

export const PONG_THEME = themeOf(RALLY, DRIVE, 'minor', -3, 120);

/** In the order of the tour. No two have both the same tune and the same groove, and the Masters' are darker and faster. */
export const RIVAL_THEMES: readonly Theme[] = [
  themeOf(SKIP, STOMP, 'major', 0, 100),
  themeOf(CLIMB, CARNIVAL, 'mixolydian', -2, 108),
  themeOf(PROWL, BREAK, 'dorian', -5, 104),
  themeOf(SKIP, DRIVE, 'major', 2, 116),
  themeOf(RALLY, CARNIVAL, 'dorian', -1, 112),
  themeOf(CLIMB, BREAK, 'mixolydian', -4, 114),
  themeOf(PROWL, STOMP, 'minor', -2, 110),
  themeOf(CLIMB, DRIVE, 'minor', 0, 122),
  themeOf(SKIP, BREAK, 'dorian', -3, 118),
  themeOf(PROWL, CARNIVAL, 'phrygian', -1, 120),
  themeOf(RALLY, STOMP, 'minor', -5, 122),
  themeOf(SKIP, CARNIVAL, 'minor', 1, 124),
  themeOf(CLIMB, STOMP, 'phrygian', -4, 124),
  themeOf(RALLY, BREAK, 'minor', -1, 126),
  themeOf(PROWL, DRIVE, 'minor', -4, 126),
  themeOf(RALLY, DRIVE, 'phrygian', -2, 128),
];

/** `rival` is from 1, and `speed` is that of the fastest ball in play, or 0. */
export function matchMusic(rival: number | undefined, speed: number, isTense: boolean): Music {
  const intensity = SPEEDS.filter((least) => speed > least).length;
  return { theme: RIVAL_THEMES[(rival ?? 0) - 1] ?? PONG_THEME, intensity, isTense };
}
