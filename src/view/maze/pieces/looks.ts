import { CRACK_LOOK } from './crack.ts';
import { CRATE_LOOK } from './crate.ts';
import { GUARD_LOOK } from './guard.ts';
import { ICE_LOOK } from './ice.ts';
import type { MazeLooks } from './MazeLook.ts';

/** Of the pieces in `model/maze/pieces`. */
export const MAZE_LOOKS: MazeLooks = {
  ice: ICE_LOOK,
  crack: CRACK_LOOK,
  crate: CRATE_LOOK,
  guard: GUARD_LOOK,
};
