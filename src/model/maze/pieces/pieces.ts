import type { World } from '../../puzzle/campaign/World.ts';
import { PieceSet } from '../PieceSet.ts';
import { CRACK, PIT } from './crack.ts';
import { CRATE } from './crate.ts';
import { GUARD } from './guard.ts';
import { ICE } from './ice.ts';

/**
 * Every piece of the arcade's maze. Codes depend on what each `with` holds, so later pieces go in a `with` of their
 * own. Each has its drawing and its sound under the same name in `view/maze/pieces`.
 */
export const PIECES = PieceSet.CLASSIC.with({
  ice: ICE,
  crack: CRACK,
  pit: PIT,
  crate: CRATE,
  guard: GUARD,
});

/** The numbers of their levels depend on their order. */
export const WORLDS: readonly World[] = [
  { name: 'ice', letter: ICE.letter, after: [] },
  { name: 'cracks', letter: CRACK.letter, after: [] },
  { name: 'crates', letter: CRATE.letter, after: ['ice'] },
  { name: 'guard', letter: GUARD.letter, after: ['cracks'] },
  { name: 'mixed', after: ['crates', 'guard'] },
];
