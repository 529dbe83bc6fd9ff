// The pieces that released seeds deal, so their traits are fixed. Another piece goes in a file of its own.
import type { Piece } from '../Piece.ts';

export const CHEESE = {
  letter: 'C',
  isLure: true,
  isOffEdge: true,
} as const satisfies Piece;

export const EGG = {
  letter: 'E',
  isSolid: true,
  hatches: true,
} as const satisfies Piece;

export const BURROW = {
  letter: 'B',
  most: 2,
  isLinked: true,
  isOffEdge: true,
} as const satisfies Piece;

export const ROCK = { letter: 'R', isSolid: true } as const satisfies Piece;
