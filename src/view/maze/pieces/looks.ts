import type { WorldTile } from '../../../model/maze/Piece.ts';
import { CRACK_LOOK } from './crack.ts';
import { CRATE_LOOK } from './crate.ts';
import { GUARD_LOOK } from './guard.ts';
import { ICE_LOOK } from './ice.ts';
import type { MazeLook } from './MazeLook.ts';

const NEW_LOOKS: Record<WorldTile, MazeLook> = {
  ice: ICE_LOOK,
  crack: CRACK_LOOK,
  crate: CRATE_LOOK,
  guard: GUARD_LOOK,
};

/** By the name of a tile, a refusal or an ending. Only the new pieces have one. */
export const MAZE_LOOKS: Readonly<Partial<Record<string, MazeLook>>> = NEW_LOOKS;
