import { Figure } from './Figure.ts';
import { ACCENT, COLOUR } from './theme.ts';

const STAR = 'M50 10l12 27 30 3-22 20 6 29-26-15-26 15 6-29-22-20 30-3z';
const SPEAKER = 'M10 38h16l22-20v64l-22-20h-16z';

/** Symbols are drawn, because a font without them would fall back on the system's. */
export const ICON = {
  left: Figure.icon('M62 20L32 50 62 80'),
  right: Figure.icon('M38 20L68 50 38 80'),
  up: Figure.icon('M20 62L50 32 80 62'),
  down: Figure.icon('M20 38L50 68 80 38'),
  minus: Figure.icon('M22 50H78'),
  plus: Figure.icon('M22 50H78M50 22V78'),
  cross: Figure.icon('M24 24L76 76M76 24L24 76'),
  circle: Figure.icon(Figure.circle(50, 50, 32)),
  square: Figure.icon('M22 22H78V78H22z'),
  triangle: Figure.icon('M50 14L84 74H16z'),
  tick: Figure.icon('M20 54L42 74 80 28'),
  play: Figure.icon('', 'M28 18L82 50 28 82z'),
  pause: Figure.icon('', 'M26 20h14v60h-14zM60 20h14v60h-14z'),
  stepBack: Figure.icon('M22 22V78', 'M80 22L38 50 80 78z'),
  stepOn: Figure.icon('M78 22V78', 'M20 22L62 50 20 78z'),
  star: Figure.icon('', STAR),
  bulb: Figure.icon('M42 88H58', 'M50 10A27 27 0 0 1 66 59L62 70H38L34 59A27 27 0 0 1 50 10z'),
  emptyStar: new Figure([[STAR, { fill: COLOUR.outline }]]),
  pencil: Figure.icon('M16 84L22 60 66 16 84 34 40 78z'),
  sliders: Figure.icon('M12 30H88M12 70H88M36 16V44M64 56V84'),
  signal: Figure.icon(
    'M30 30a28 28 0 0 0 0 40M70 30a28 28 0 0 1 0 40M14 16a50 50 0 0 0 0 68M86 16a50 50 0 0 1 0 68',
    Figure.circle(50, 50, 6),
  ),
  globe: Figure.icon(`${Figure.circle(50, 50, 40)}M10 50H90M50 10q-30 40 0 80q30-40 0-80`),
  enter: Figure.icon('M10 50H60M42 30L62 50 42 70M60 14H88V86H60'),
  lock: Figure.icon('M32 46V34a18 18 0 0 1 36 0V46', 'M22 48h56v38h-56z'),
  flag: Figure.icon('M22 90V12', 'M26 14h58l-14 20 14 20h-58z'),
  endless: Figure.icon('M50 50C38 30 8 28 8 50S38 70 50 50 92 28 92 50 62 70 50 50'),
  flame: Figure.icon(
    '',
    'M54 8C58 30 80 40 80 63A30 30 0 0 1 20 63C20 52 26 44 33 38 34 48 38 51 42 52 39 36 42 20 54 8z',
  ),
  sun: Figure.icon(
    'M50 6v8M50 86v8M6 50h8M86 50h8M19 19l6 6M75 75l6 6M19 81l6-6M75 25l6-6',
    Figure.circle(50, 50, 18),
  ),
  calendar: Figure.icon(
    'M14 22h72v66h-72zM32 10v16M68 10v16',
    'M14 22h72v16h-72zM32 56h10v10h-10z',
  ),
  spin: new Figure([
    [
      'M14 44A37 37 0 0 1 80 28M82 12V30H64M86 56A37 37 0 0 1 20 72M18 88V70H36',
      { stroke: Figure.TINT, width: 5 },
    ],
  ]),
  sound: Figure.icon('M64 36q10 14 0 28M78 22q22 28 0 56', SPEAKER),
  muted: Figure.icon('M66 37l26 26M92 37l-26 26', SPEAKER),
} as const;

/** The arcade's mark: a ball, a cube and a coin. */
export const LOGO = new Figure([
  ['M24 2h52q22 0 22 22v52q0 22-22 22h-52q-22 0-22-22v-52q0-22 22-22z', { fill: COLOUR.raised }],
  ['M20 26V74', { stroke: ACCENT.cyan, width: 11 }],
  [Figure.circle(46, 32, 10), { fill: ACCENT.gold }],
  ['M64 42l20 11-20 11-20-11z', { fill: '#9bf2b7' }],
  ['M44 53l20 11v23l-20-11z', { fill: ACCENT.green }],
  ['M84 53l-20 11v23l20-11z', { fill: '#36a35f' }],
]);
