import type { Game } from '../Game.ts';
import type { Grade } from './Grade.ts';

export type Deal = 'fair' | 'plain' | 'daily';

/** The options that every board game has. */
export type DealChoices = Readonly<{
  difficulty: string | number;
  deal: Deal | 'graded';
  grade?: Grade;
  /** For a graded puzzle with a world's pieces. */
  world?: string;
}>;

/** What each mode adds to a setup. `deal` is the mode's stored name. */
type ModeFields =
  | { deal: 'fair' | 'plain' | 'daily' | 'file' | 'trial'; grade?: never; level?: never }
  | { deal: 'graded' | 'endless' | 'day'; grade: Grade; level?: never }
  | { deal: 'level'; level: number; grade?: never }
  | { deal: 'pack'; pack: string; grade?: never; level?: never };

/** The start of a board game. It holds the literal board, so it never depends on the dealer. */
export type PuzzleSetup<Difficulty = string | number> = Readonly<
  ModeFields & { difficulty: Difficulty; seed: number; board: readonly string[] }
>;

export interface PuzzleGame extends Game<PuzzleSetup> {
  /** What has been won so far beyond the game itself, such as gold. */
  readonly prize?: number;
  /** Whether it is unfinished, and yet every move is refused. */
  readonly isStuck?: boolean;
}

/** A board, and for a game with an opponent, how that opponent plays. */
export type SharedBoard = Pick<PuzzleSetup, 'board'> &
  Partial<Pick<PuzzleSetup, 'difficulty' | 'seed'>>;
