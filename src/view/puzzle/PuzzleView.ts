import type { CommandOf } from '../../model/Game.ts';
import type { Advice, PuzzleGame, Win } from '../../model/puzzle/Puzzle.ts';
import type { GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';

/** `best` is a move that the solver advises, and `played` the move that a review is about. */
export type MarkKind = 'best' | 'played' | 'mistake';

/** Shows a board game, and the solver's marks on it. */
export interface PuzzleView<G extends PuzzleGame> extends GameView<G> {
  drawMark(painter: Painter, game: G, move: CommandOf<G>, kind: MarkKind): void;
}

/** A board game's own words for what the shared screens say. */
export interface PuzzleText<G extends PuzzleGame> {
  /** What to do, for the line under the board. */
  prompt(game: G): string;
  refusal(reason: string): string;
  level(setup: G['setup']): string;
  par(par: Advice<CommandOf<G>>): string;
  hint(advice: Win<CommandOf<G>>): string;
  /** Why there is no hint. */
  hopeless(verdict: 'loss' | 'unknown', game: G): string;
  /** How a win compares with par, from 1 to 3. */
  stars(game: G, par: Advice<CommandOf<G>>): number;
  /** The result of a finished game, beside its par. */
  result(game: G, par: Advice<CommandOf<G>>): string;
}
