import type { KeyHint } from '../widgets/KeyCaps.ts';

export const PUZZLE_KEYS: readonly KeyHint[] = [
  [['hint'], 'Hint'],
  [['undo', 'redo'], 'Undo, redo'],
  [['reset'], 'New board'],
  [['retry', 'review', 'watch'], 'Retry, review, watch'],
];

/** The last part of each board game's help. */
export function parHelp(definition: string): readonly [string, string] {
  return [
    'Par, hints and undo',
    `${definition} A fair deal can always be won. Hints, undo and review are free, but they mark the game as assisted.`,
  ];
}
