import { CRACK, PIT } from '../../pieces/crack.ts';
import { CRATE } from '../../pieces/crate.ts';
import { GUARD } from '../../pieces/guard.ts';
import { ICE } from '../../pieces/ice.ts';
import { PieceSet } from '../../PieceSet.ts';

/** What the released worlds are dealt from. The mixed world draws from it by place, so it never grows. */
export const DEALT = { ice: ICE, crack: CRACK, crate: CRATE, guard: GUARD };
export type DealtTile = keyof typeof DEALT;

/** All that those deals and their grades know of. */
export const DEALT_PIECES = PieceSet.CLASSIC.with({ ...DEALT, pit: PIT });
