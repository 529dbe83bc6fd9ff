import type { Job } from '../Job.ts';
import type { Board } from './Board.ts';
import type { Cube } from './HexGrid.ts';

export type MouseVerdict =
  | { readonly verdict: 'win'; readonly clicks: number; readonly first: Cube }
  | { readonly verdict: 'loss'; readonly escapeSteps: number }
  | { readonly verdict: 'unknown' };

/** What the hard mouse and the fair deal ask about a position, with the player to move. */
export interface Search {
  /** It finds every forced win of up to this many clicks. */
  readonly maxClicks: number;
  solve(board: Board): Job<MouseVerdict>;
  /** A first click that forces a win within `clicks`, the catching one included. */
  winWithin(board: Board, clicks: number): Job<Cube | undefined>;
}
