import type { WorldPiece } from '../puzzle/campaign/World.ts';
import type { Cell } from './cells.ts';

/** The name of a piece in its `PieceSet`. Those that are spelt out here are in every set. */
export type Tile =
  'entrance' | 'exit' | 'gold' | 'apple' | 'trap' | 'wall' | 'empty' | (string & {});

/** What has ended a game. */
export type Ending = Tile | 'exhaustion';

/** A move that is being made, as a piece's rule sees it. */
export interface Turn {
  runner: Cell;
  stamina: number;
  gold: number;
  /** The next cell in the direction of the move. */
  beyond(cell: Cell): Cell;
  floorAt(cell: Cell): Piece;
  actorAt(cell: Cell): Piece | undefined;
  /** The map's edge is solid too. */
  isSolid(cell: Cell): boolean;
  /** Where such floor lies. */
  cellsOf(tile: Tile): Cell[];
  lay(cell: Cell, tile: Tile): void;
  moveActor(from: Cell, to: Cell): void;
  removeActor(cell: Cell): void;
  /** Tells the view what a piece has done. */
  note(tile: Tile, from: Cell, to: Cell): void;
  end(ending: Ending): void;
}

/**
 * What a solver may assume of a piece. To give it at all, even as `{}`, is to promise that the piece:
 *
 * - moves the runner no further than a slide over slippery floor would;
 * - never adds to the gold, and never changes the stamina;
 * - lays only plain floor or something solid, and never over a prize;
 * - clears away no solid floor, but for a piece that `opens`.
 *
 * Each field is an exception. A prize gives what it gives once, as the runner enters it, and leaves plain floor.
 */
export interface Assumption {
  /** It is a prize of one gold. */
  readonly isCoin?: boolean;
  /** It is a prize of so much stamina. */
  readonly stamina?: number;
  /** It is solid, but may give way. */
  readonly opens?: boolean;
}

/** Something that lies or stands on a map, with its rule. `Move` calls each part of the rule at its moment. */
export interface Piece extends WorldPiece {
  /** Without it the solver assumes nothing and tries every move, which is right but slow. */
  readonly assume?: Assumption;
  readonly isSolid?: boolean;
  /** Whether it stands on plain floor and moves about, instead of being the floor. */
  readonly isActor?: boolean;
  /** Whether only play brings it about. Then no file, code or brush has it. */
  readonly isLeftover?: boolean;
  /** Whether what moves onto it slides on. */
  readonly isSlippery?: boolean;
  /** What it does with a crate that is pushed onto it. With neither, it refuses the crate. */
  readonly underCrate?: 'bears' | 'swallows';
  /** The runner walks into this solid piece. Gives whether it has made way. */
  push?(turn: Turn, cell: Cell): boolean;
  /** The runner has stepped onto it, and the move is not yet over. */
  carry?(turn: Turn): void;
  /** The runner has left it. */
  leave?(turn: Turn, cell: Cell): void;
  /** The runner has ended a move on it. */
  enter?(turn: Turn): void;
  /** An actor's own step, after the runner's. */
  act?(turn: Turn, cell: Cell): void;
}
