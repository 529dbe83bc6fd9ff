import type { Game } from '../Game.ts';
import type { Grade } from './Grade.ts';

export type Deal = 'fair' | 'plain' | 'daily' | 'graded';

/** The options that every board game has. */
export type DealChoices = Readonly<{ difficulty: string | number; deal: Deal; grade?: Grade }>;

/** The start of a board game. It holds the literal board, so it never depends on the dealer. */
export interface PuzzleSetup<Difficulty = string | number> {
  readonly difficulty: Difficulty;
  readonly deal: Deal | 'file' | 'endless' | 'level' | 'day' | 'trial';
  readonly seed: number;
  readonly board: readonly string[];
  readonly grade?: Grade | undefined;
  /** Its number in the campaign. */
  readonly level?: number | undefined;
}

export interface PuzzleGame extends Game<PuzzleSetup> {
  /** What has been won so far beyond the game itself, such as gold. */
  readonly prize?: number;
}
