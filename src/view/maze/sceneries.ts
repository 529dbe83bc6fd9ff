import type { MazeSetup } from '../../model/maze/Maze.ts';
import { WORLDS } from '../../model/maze/pieces/pieces.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import { worldOf } from '../../model/puzzle/campaign/World.ts';
import { Figure } from '../Figure.ts';

const { circle } = Figure;

/** What a maze is built of, and how it is lit. */
export interface Scenery {
  readonly floor: readonly string[];
  readonly grout: string;
  readonly wall: Readonly<Record<'face' | 'mortar' | 'rim' | 'top', string>>;
  readonly flame: string;
  /** Things that lie on the floor here and there. They are faint, so that none is taken for a piece. */
  readonly litter: readonly Figure[];
}

const FLAW = new Figure([['M12 20l16 10 4 16 14 6M28 30l12-6', { stroke: '#00000045', width: 3 }]]);
const dots = (fill: string): Figure =>
  new Figure([[circle(70, 72, 5) + circle(81, 64, 3) + circle(60, 80, 2.5), { fill }]]);
const marks = (path: string, stroke: string): Figure =>
  new Figure([[path, { stroke, width: 3.5 }]]);

const PLANKS = marks('M3 34H97M3 67H97', '#00000024');
const DIAMOND = marks('M50 22L78 50 50 78 22 50z', '#ffc65716');

/** One for each chapter of the campaign: a cellar, an orchard, a crypt, an ice cave and a forge. */
const SCENERIES: readonly Scenery[] = [
  {
    floor: ['#3b332f', '#403732', '#372f2c'],
    grout: '#221c1a',
    wall: { face: '#5b4a3e', mortar: '#382c25', rim: '#c2a787', top: '#94795e' },
    flame: '#ffb04a',
    litter: [FLAW, dots('#ffffff14')],
  },
  {
    floor: ['#24402b', '#28462e', '#213b29'],
    grout: '#172a1c',
    wall: { face: '#4d5544', mortar: '#30362b', rim: '#8fc273', top: '#578a48' },
    flame: '#f4f08a',
    litter: [
      marks('M18 80l-4-12M24 80V64M30 80l5-11', '#6fae5e55'),
      marks('M68 32l-3-10M75 32l4-12', '#6fae5e55'),
    ],
  },
  {
    floor: ['#302a47', '#352e4e', '#2c2641'],
    grout: '#1a1629',
    wall: { face: '#473e68', mortar: '#2b2542', rim: '#ab9ddb', top: '#766aa6' },
    flame: '#c79bff',
    litter: [FLAW, marks('M10 10L38 14M10 10L30 30M10 10L14 38M28 12Q22 22 12 28', '#ffffff1c')],
  },
  {
    floor: ['#213c52', '#25425a', '#1e374c'],
    grout: '#142636',
    wall: { face: '#3f6f92', mortar: '#2b506d', rim: '#dcf3ff', top: '#8fbfdc' },
    flame: '#8fe3ff',
    litter: [marks('M18 44L44 18M28 48L40 36', '#ffffff20'), dots('#ffffff20')],
  },
  {
    floor: ['#33272b', '#392b2e', '#2e2327'],
    grout: '#1d1214',
    wall: { face: '#4b3338', mortar: '#a5401f', rim: '#a48186', top: '#6d545a' },
    flame: '#ff6e3c',
    litter: [marks('M12 76l18-6 8 12 16-4', '#ff6e3c50'), FLAW],
  },
];

/** No floor here has flaws or a shine, which would be taken for cracked floor or for ice. */
const OF_WORLDS: Readonly<Partial<Record<string, Scenery>>> = {
  ice: {
    floor: ['#2c3550', '#303a57', '#29324b'],
    grout: '#1a2033',
    wall: { face: '#5c6f99', mortar: '#3b496b', rim: '#ffffff', top: '#dbe6f7' },
    flame: '#b8dcff',
    litter: [dots('#ffffff40'), marks('M20 22v16M12 30h16M14 24l12 12M26 24L14 36', '#ffffff38')],
  },
  cracks: {
    floor: ['#4a3426', '#503929', '#452f22'],
    grout: '#2b1c13',
    wall: { face: '#8a4f2e', mortar: '#55301c', rim: '#f0b783', top: '#c47f4b' },
    flame: '#ffd08a',
    litter: [dots('#f0b78330'), marks('M14 76q10-8 20 0t20 0', '#f0b78324')],
  },
  crates: {
    floor: ['#263a3d', '#2a3f43', '#233538'],
    grout: '#142123',
    wall: { face: '#35585c', mortar: '#1f3639', rim: '#8fc4c0', top: '#54878a' },
    flame: '#ffe2a0',
    litter: Array.from({ length: 9 }, () => PLANKS),
  },
  guard: {
    floor: ['#47202c', '#4d2330', '#411d28'],
    grout: '#2a1119',
    wall: { face: '#4d5262', mortar: '#2e313c', rim: '#c3c9d9', top: '#858c9f' },
    flame: '#ffc46b',
    litter: Array.from({ length: 9 }, () => DIAMOND),
  },
  mixed: {
    floor: ['#1f2438', '#23283f', '#1c2133'],
    grout: '#10131f',
    wall: { face: '#5d4a1f', mortar: '#372b10', rim: '#f3d67c', top: '#a98a3a' },
    flame: '#7dffd9',
    litter: [DIAMOND, dots('#7dffd930')],
  },
};

/** A board with new pieces is in their world. Any other level has its chapter's scenery, and a graded puzzle its grade's. */
export function sceneryOf({ level, grade, board = [] }: Partial<MazeSetup>): Scenery {
  const number = level ? Math.ceil(level / Campaign.LEVELS_A_CHAPTER) : (grade ?? 1);
  const ofWorld = OF_WORLDS[worldOf(WORLDS, board)?.name ?? ''];
  return (ofWorld ?? SCENERIES[number - 1] ?? SCENERIES[0]) as Scenery;
}
