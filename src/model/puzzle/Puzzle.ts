import * as v from 'valibot';
import { Failure } from '../Failure.ts';
import { seedSchema, type CommandOf, type Game, type Rules } from '../Game.ts';
import type { Job } from '../Job.ts';
import { TextGrid } from './TextGrid.ts';

export const DEALS = ['fair', 'plain', 'daily'] as const;
export type Deal = (typeof DEALS)[number];

/** What the player chooses before a deal. */
export interface DealOptions {
  readonly difficulty: string | number;
  readonly deal: Deal;
  readonly seed: number;
}

/** The start of a board game. It holds the literal board, so it never depends on the dealer. */
export interface PuzzleSetup {
  readonly difficulty: string | number;
  readonly deal: Deal | 'file';
  readonly seed: number;
  readonly board: readonly string[];
}

export type PuzzleGame = Game<PuzzleSetup>;

/** A proved win, and its first move. */
export interface Win<Move> {
  readonly verdict: 'win';
  readonly move: Move;
  /** The length of the best play, `move` included. */
  readonly moves: number;
  /** What that play wins beyond the game itself: the maze's gold. */
  readonly prize: number;
}

/** What a solver has proved about a position. */
export type Advice<Move> = Win<Move> | { readonly verdict: 'loss' | 'unknown' };

/** The rules of a board game, which also has a dealer and a solver. */
export interface Puzzle<
  G extends PuzzleGame = PuzzleGame,
  Options extends DealOptions = DealOptions,
> extends Rules<G> {
  deal(options: Options): Job<G['setup']>;
  /** The options that deal another board of the same kind. */
  optionsLike(setup: G['setup']): Options;
  /** The rows of the board in a board file's text. */
  read(text: string): readonly string[];
  /** Solves an unfinished game from where it stands. */
  advise(game: G): Job<Advice<CommandOf<G>>>;
  /** Like `advise`, but for play that starts with this legal move and meets the best reply. */
  assess(game: G, move: CommandOf<G>): Job<Advice<CommandOf<G>>>;
}

/** The daily seed is the UTC date written as a number: 20270131. */
export function dailySeed(date: Date): number {
  return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

export function puzzleCategory({ deal, difficulty }: PuzzleSetup): string {
  if (deal === 'file') return 'board file';
  return deal === 'plain' ? `${difficulty}, plain deal` : String(difficulty);
}

/** The schema of a stored setup, whose board must be one that `read` accepts unchanged. */
export function puzzleSetupSchema<Difficulty>(
  difficulty: v.GenericSchema<Difficulty>,
  read: (text: string) => readonly string[],
): v.GenericSchema<unknown, Omit<PuzzleSetup, 'difficulty'> & { difficulty: Difficulty }> {
  const isBoard = (rows: string[]): boolean => {
    if (rows.reduce((bytes, row) => bytes + row.length + 1, 0) > TextGrid.MAX_BYTES) return false;
    try {
      return read(rows.join('\n')).join() === rows.join();
    } catch (error) {
      if (error instanceof Failure) return false;
      throw error;
    }
  };
  return v.object({
    difficulty,
    deal: v.picklist([...DEALS, 'file']),
    seed: seedSchema,
    board: v.pipe(v.array(v.string()), v.check(isBoard, 'not a valid board')),
  });
}
