import type { WorldPiece, World } from '../../puzzle/campaign/World.ts';

/** A new piece of Catch the Mouse. Its traits are its rule: the board, the solver and the editor know only those. */
export interface Piece extends WorldPiece {
  /** Neither the mouse nor a snake can have its cube. */
  readonly isSolid?: boolean;
  /** A mouse next to it must step onto it, and it is then gone. */
  readonly isLure?: boolean;
  /** It becomes a snake when one grows next to it. */
  readonly hatches?: boolean;
  /** A board has two or none, and they are each other's neighbours. */
  readonly isLinked?: boolean;
  readonly isOffEdge?: boolean;
}

/** Codes depend on their order. Each has its drawing and its sound under the same name in `view/mouse/pieces.ts`. */
export const WORLD_PIECES = {
  cheese: { letter: 'C', name: 'cheese', isLure: true, isOffEdge: true },
  egg: { letter: 'E', name: 'egg', isSolid: true, hatches: true },
  burrow: { letter: 'B', name: 'burrow', most: 2, isLinked: true, isOffEdge: true },
  rock: { letter: 'R', name: 'rock', isSolid: true },
} as const satisfies Record<string, Piece>;

/** The numbers of their levels depend on their order. Rocks shape boards in any of them. */
export const WORLDS: readonly World[] = [
  { name: 'cheese', title: 'The pantry', letter: WORLD_PIECES.cheese.letter, after: [] },
  { name: 'eggs', title: 'The nest', letter: WORLD_PIECES.egg.letter, after: [] },
  { name: 'burrows', title: 'The warren', letter: WORLD_PIECES.burrow.letter, after: ['cheese'] },
  { name: 'mixed', title: 'Wild garden', after: ['eggs', 'burrows'] },
];
