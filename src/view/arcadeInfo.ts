import { ICON } from './icons.ts';
import type { GameInfo } from './GameText.ts';
import { ACCENT } from './theme.ts';
import { KeyCaps } from './widgets/KeyCaps.ts';

export const ARCADE: GameInfo = {
  title: 'Arcade',
  accent: ACCENT.violet,
  blurb: 'Three games, one window, and no unfair deals.',
  rules: [
    [
      'Pick a game',
      'Play opens the options of a game, its daily board among them. Help on any of its screens explains its rules.',
    ],
    [
      'Leave whenever you like',
      'Every unfinished game is saved by itself. Continue resumes the latest, and Saved games lists them all.',
    ],
    [
      'Records',
      'Each game keeps its wins, best result and streaks for each difficulty. Games in which you used a hint, undo or review are counted apart.',
    ],
    [
      'Comfort',
      'Settings has the volume, reduced motion and the window. Everything works by keyboard alone and by mouse alone.',
    ],
  ],
  keys: [
    [KeyCaps.ARROWS, 'Move between controls'],
    [['confirm'], 'Choose'],
    [['back'], 'Go back'],
    [['help', { cap: '?' }], 'Help'],
  ],
  legend: [
    [ICON.play, 'Continue', 'Resumes exactly where you left', ACCENT.violet],
    [ICON.tick, 'Fair deals', 'Boards can always be won', ACCENT.violet],
    [ICON.stepOn, 'Replays', 'Watch any game you finish', ACCENT.violet],
  ],
};
