import type { WorldPiece } from '../puzzle/campaign/World.ts';

/** Something on a cube other than a snake or the mouse. Its traits are its rule, and all that the solver may assume of it. */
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

/** The kinds of piece that a board may hold, by name. The plain game has none. */
export type PieceSet = Readonly<Record<string, Piece>>;
