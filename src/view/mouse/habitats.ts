import type { MouseSetup } from '../../model/mouse/MouseGame.ts';
import { WORLDS } from '../../model/mouse/pieces/pieces.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import { worldOf } from '../../model/puzzle/campaign/World.ts';
import { Figure } from '../Figure.ts';
import { cube, CUBES, HAZARD } from './cubes.ts';

const { circle } = Figure;

/** Where a mouse is chased: the ground round the board, and the cubes that hold nothing. */
export interface Habitat {
  readonly name: string;
  /** With none, the board lies on the screen's own ground. */
  readonly ground?: string;
  readonly free: Figure;
  readonly edge: Figure;
  /** It is strewn round the board. */
  readonly motif?: Figure;
}

/** `shades` are a cube's three faces, which must stay darker than those of a cube that can be clicked. */
function habitat(name: string, shades: string, light: string, motif: string): Habitat {
  const [top = '', left = '', right = '', ground] = shades.split(' ');
  const faces = cube(top, left, right);
  return {
    name,
    ground,
    free: new Figure(faces),
    edge: new Figure([...faces, HAZARD]),
    motif: new Figure([[motif, { stroke: `${light}70`, width: 3 }]]),
  };
}

/** The owner's grey board. */
const PLAIN: Habitat = {
  name: 'plain',
  free: CUBES.free,
  edge: CUBES.edge,
};

const GRASS = 'M38 70l-6-16M48 70V48M58 70l7-17';
const OF_CHAPTERS: readonly Habitat[] = [
  PLAIN,
  habitat('meadow', '#2f4a34 #28402d #213626 #101d14', '#7fbf6a', GRASS),
  habitat(
    'shore',
    '#264559 #203b4d #1a3141 #0c1a25',
    '#62b3d9',
    'M28 56q7-8 14 0t14 0 14 0M35 68q7-8 14 0t14 0',
  ),
  habitat(
    'autumn wood',
    '#523626 #472e20 #3b261a #1f130c',
    '#d98a4a',
    'M36 72Q30 46 64 42 68 70 36 72L54 54',
  ),
  habitat(
    'night',
    '#352d57 #2d264b #251f3f #120f22',
    '#9d8be6',
    'M50 44V72M36 58H64M42 50l16 16M58 50L42 66',
  ),
];
const OF_WORLDS: Readonly<Partial<Record<string, Habitat>>> = {
  cheese: habitat(
    'pantry',
    '#4f2f3a #442832 #39212a #1e1016',
    '#d9849b',
    'M36 50H64V72H36zM33 44H67',
  ),
  eggs: habitat(
    'marsh',
    '#1f4a48 #1a403e #153534 #091d1c',
    '#58c2b2',
    'M42 74V46M42 46v-4M54 74Q54 56 64 50M32 74H66',
  ),
  burrows: habitat(
    'dunes',
    '#4d4328 #433a22 #38301c #1d180c',
    '#cdb060',
    `M28 68Q42 48 56 64M48 56Q60 46 72 66`,
  ),
  mixed: habitat(
    'garden',
    '#452b52 #3b2447 #311d3b #190d20',
    '#c684de',
    `${circle(50, 50, 6)}M50 56V74M50 68q8-8 13-5`,
  ),
};

/** A board with new pieces is in their world, and any other level in its chapter's place. The rest are plain. */
export function habitatOf({ level = 0, board = [] }: Partial<MouseSetup>): Habitat {
  const chapter = Math.ceil(level / Campaign.LEVELS_A_CHAPTER);
  return OF_WORLDS[worldOf(WORLDS, board)?.name ?? ''] ?? OF_CHAPTERS[chapter - 1] ?? PLAIN;
}
