import type { CommandOf } from '../../Game.ts';
import type { Job } from '../../Job.ts';
import type { PuzzleGame } from '../PuzzleGame.ts';
import type { Lesson } from './Lesson.ts';
import type { Win } from './Solver.ts';

/** One play that reaches par from the start of a board. */
export interface Way<G extends PuzzleGame = PuzzleGame> {
  readonly moves: readonly CommandOf<G>[];
  /** The same with the replies, in a game with an opponent. */
  readonly lesson?: Lesson<G>;
  /** The cell of each move, in a game whose moves are clicks. */
  readonly cells?: readonly number[];
}

export interface Ways<G extends PuzzleGame> {
  /** Plays that are truly different from each other. The first begins as the solver's does. */
  readonly distinct: readonly Way<G>[];
  /** A play for each name that `nameOf` can give on this board. */
  readonly plays: readonly (readonly CommandOf<G>[])[];
}

/** What the `Appraiser` must know of a game: what counts as a piece, and what as a way. Each game is at its start. */
export interface WayFinder<G extends PuzzleGame = PuzzleGame> {
  /** The pieces that are worth judging, each as its cells. */
  piecesOf(game: G): Piece[];
  /** Undefined if it gave up. */
  find(game: G, par: Win<CommandOf<G>>): Job<Ways<G> | undefined>;
  /** Plays that merely swap moves have one name. Undefined if these moves surely miss that par on this board. */
  nameOf(game: G, moves: readonly CommandOf<G>[], par: Win<CommandOf<G>>): string | undefined;
}

export interface Piece {
  /** All that goes when it is taken away. */
  readonly cells: readonly number[];
  /** Those of them to tell the author of, if not all. */
  readonly face?: readonly number[];
}
