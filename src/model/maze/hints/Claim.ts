import type { Reason } from '../../puzzle/solve/Reason.ts';
import type { Position } from '../Move.ts';

/** Something that may be true of a route. It follows the route move by move, and keeps one small number as it goes. */
export interface Claim extends Reason {
  /** Higher for one that is less obvious, and so makes a better hint. */
  readonly worth: number;
  readonly start: number;
  /** Gives `KEPT` or `BROKEN` once the rest of the route cannot matter, and is not asked again. */
  next(state: number, move: Position): number;
  /** Whether it is true of a route that ends with the matter still open. */
  readonly isProhibition?: boolean;
  /** Whether it only names a place on the way. That is news only if some way out misses the place. */
  readonly isWaypoint?: boolean;
}

/** Above any cell's number. */
export const KEPT = 100;
export const BROKEN = 101;

export function followed(claim: Claim, state: number, move: Position): number {
  return state >= KEPT ? state : claim.next(state, move);
}

export function holdsAtEnd(claim: Claim, state: number): boolean {
  return state === KEPT || (state !== BROKEN && claim.isProhibition === true);
}

/** `route` is the position after each move. */
export function stateAfter(claim: Claim, route: readonly Position[]): number {
  return route.reduce((state, move) => followed(claim, state, move), claim.start);
}
