import type { World } from '../../puzzle/campaign/World.ts';
import { CLASSIC } from '../classic.ts';
import { CRACK, PIT } from './crack.ts';
import { CRATE } from './crate.ts';
import { GUARD } from './guard.ts';
import { ICE } from './ice.ts';
import type { WorldTile, Piece, Tile } from '../Piece.ts';

/** Codes depend on their order. Each has its drawing and its sound under the same name in `view/maze/pieces`. */
export const WORLD_PIECES: Readonly<Record<WorldTile, Piece>> = {
  ice: ICE,
  crack: CRACK,
  crate: CRATE,
  guard: GUARD,
};

export const PIECES: Readonly<Record<Tile, Piece>> = {
  ...CLASSIC,
  ...WORLD_PIECES,
  pit: PIT,
  empty: { letter: '.', name: 'floor', underCrate: 'bears' },
};

/** The numbers of their levels depend on their order. */
export const WORLDS: readonly World[] = [
  { name: 'ice', title: 'Frozen hall', letter: ICE.letter, after: [] },
  { name: 'cracks', title: 'Old ruins', letter: CRACK.letter, after: [] },
  { name: 'crates', title: 'Storeroom', letter: CRATE.letter, after: ['ice'] },
  { name: 'guard', title: 'Night watch', letter: GUARD.letter, after: ['cracks'] },
  { name: 'mixed', title: 'The deep keep', after: ['crates', 'guard'] },
];
