import type { World } from '../../puzzle/campaign/World.ts';
import type { PieceSet } from '../Piece.ts';
import { BURROW, CHEESE, EGG, ROCK } from './garden.ts';

/** Codes depend on their order. Each has its drawing and its sound under the same name in `view/mouse/pieces.ts`. */
export const WORLD_PIECES = {
  cheese: CHEESE,
  egg: EGG,
  burrow: BURROW,
  rock: ROCK,
} as const satisfies PieceSet;

/** The numbers of their levels depend on their order. Rocks shape boards in any of them. */
export const WORLDS: readonly World[] = [
  { name: 'cheese', letter: CHEESE.letter, after: [] },
  { name: 'eggs', letter: EGG.letter, after: [] },
  { name: 'burrows', letter: BURROW.letter, after: ['cheese'] },
  { name: 'mixed', after: ['eggs', 'burrows'] },
];
