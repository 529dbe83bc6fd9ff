import { ICON } from '../icons.ts';
import { ACCENT } from '../theme.ts';
import { KeyCaps } from '../widgets/KeyCaps.ts';
import type { GameInfo } from './GameText.ts';

export const ARCADE: GameInfo = {
  title: 'Arcade',
  accent: ACCENT.violet,
  blurb: 'Three games, one window, and no unfair deals.',
  rules: [
    [
      'Something new each day',
      'Each board game has a puzzle a day, easy on Monday and hard on Sunday. Solve it on its day with no help to keep your streak.',
    ],
    [
      'Getting better',
      'The campaign teaches a game and then tests you. Endless gives you a rating, and deals puzzles near it. Choose a game to find them.',
    ],
    [
      'Leave whenever you like',
      'Every unfinished game is saved by itself. The top of this screen resumes the latest, and More has the list of your games.',
    ],
    [
      'Make and share',
      "My boards, under More, has the editor. Any board's code can be copied into a message, and pasted here. You can also drop a board or a replay on the window.",
    ],
  ],
  keys: [
    [[{ gesture: 'Tap' }], 'Choose'],
    [[{ gesture: 'Hold' }], 'Read its tip'],
    [[{ gesture: 'Slide off' }], 'Leave it unpressed'],
    [KeyCaps.ARROWS, 'Move between controls'],
    [['confirm'], 'Choose'],
    [['back'], 'Go back'],
    [['paste'], 'Open a board or a pack'],
    [['help', { cap: '?' }], 'Help'],
  ],
  legend: [
    [ICON.flame, 'Streak', 'Days solved in a row', ACCENT.violet],
    [ICON.star, 'Stars', 'Three for a win at par', ACCENT.violet],
    [ICON.calendar, 'Calendar', "Opens any past day's puzzle", ACCENT.violet],
  ],
};
