import type { Identity } from '../Identity.ts';
import { parHelp, PUZZLE_KEYS } from '../puzzle/help.ts';
import { ACCENT } from '../theme.ts';
import { CUBES } from './cubes.ts';
import { KeyCaps } from '../widgets/KeyCaps.ts';

export const MOUSE: Identity = {
  title: 'Catch the Mouse',
  accent: ACCENT.mouse,
  blurb: 'Grow snakes to catch the mouse before it gets away.',
  rules: [
    [
      'Grow a snake',
      'Click a free cube next to a snake and it becomes a snake. Every cube has six neighbours, and the ones you may click are marked.',
    ],
    [
      'The mouse answers',
      'After each new snake the mouse steps to a neighbour that is not a snake. It must move if it can.',
    ],
    [
      'Catch it',
      'Click the mouse while it is next to a snake, and you win. You lose as soon as it stands on an edge cube, even one next to a snake.',
    ],
    parHelp('Par is the fewest clicks that catch any mouse, however clever.'),
  ],
  keys: [
    [KeyCaps.ARROWS, 'Move the cursor'],
    [KeyCaps.WASD, 'The same'],
    [['confirm'], 'Click the cube under it'],
    ...PUZZLE_KEYS,
  ],
  legend: [
    [CUBES.mouse, 'Mouse', 'Click it beside a snake'],
    [CUBES.snake, 'Snake', 'Blocks and catches'],
    [CUBES.legal, 'Marked cube', 'A snake can grow here'],
    [CUBES.edge, 'Striped edge', 'The mouse escapes here'],
  ],
};
