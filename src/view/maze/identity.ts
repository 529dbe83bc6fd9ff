import type { Identity } from '../Identity.ts';
import { parHelp, PUZZLE_KEYS } from '../puzzle/help.ts';
import { ACCENT } from '../theme.ts';
import { PIECES } from './pieces.ts';
import { KeyCaps } from '../widgets/KeyCaps.ts';

export const MAZE: Identity = {
  title: 'MazeRunner',
  accent: ACCENT.maze,
  blurb: 'Carry gold to the exit before your stamina runs out.',
  rules: [
    [
      'Every step counts',
      'You start with 12 stamina, and each move costs 1. At 0 you lose, unless that very step reaches an apple or the exit.',
    ],
    [
      'Gold and traps',
      'A trap takes a coin on every visit. Step on one with no gold and you lose. A higher difficulty swaps apples for traps.',
    ],
    [
      'Get out',
      'The exit ends the game at once, so you cannot walk through it. Your score is the gold you carry out, or -1 for a loss.',
    ],
    parHelp('Par is the most gold that can be carried out, and the fewest moves that do it.'),
  ],
  keys: [
    [KeyCaps.ARROWS, 'Move'],
    [KeyCaps.WASD, 'The same'],
    [[KeyCaps.CLICK], 'Step to a neighbouring cell'],
    ...PUZZLE_KEYS,
  ],
  legend: [
    [PIECES.gold, 'Gold', '+1 gold'],
    [PIECES.apple, 'Apple', '+3 stamina'],
    [PIECES.trap, 'Trap', '-1 gold; fatal with none'],
    [PIECES.exit, 'Exit', 'Wins, even at 0 stamina'],
  ],
};
