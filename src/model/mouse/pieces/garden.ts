// The pieces that released seeds deal, so their traits are fixed. Another piece goes in a file of its own.
import type { Piece } from '../Piece.ts';

export const CHEESE = {
  letter: 'C',
  name: 'cheese',
  isLure: true,
  isOffEdge: true,
} as const satisfies Piece;

export const EGG = {
  letter: 'E',
  name: 'egg',
  isSolid: true,
  hatches: true,
} as const satisfies Piece;

export const BURROW = {
  letter: 'B',
  name: 'burrow',
  most: 2,
  isLinked: true,
  isOffEdge: true,
} as const satisfies Piece;

export const ROCK = { letter: 'R', name: 'rock', isSolid: true } as const satisfies Piece;
