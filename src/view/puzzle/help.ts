import type { KeyHint } from '../widgets/parts.ts';

export const PUZZLE_KEYS: readonly KeyHint[] = [
  ['H', 'Hint'],
  ['U Y', 'Undo, redo'],
  ['R', 'New board'],
  ['T V L', 'Retry, review, watch'],
];

/** The last part of each board game's help. */
export function parHelp(definition: string): readonly [string, string] {
  return [
    'Par, hints and undo',
    `${definition} A fair deal can always be won. Hints, undo and review are free, but they mark the game as assisted.`,
  ];
}
