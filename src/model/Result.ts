import type { Category } from './Rules.ts';

/** One ending of a game. */
export interface Result extends Category {
  readonly id: string;
  /** Higher for a later result, whatever the clock said. */
  readonly order: number;
  readonly game: string;
  /** The same for every game on one board. */
  readonly board?: string | undefined;
  readonly won: boolean;
  /** In a game between two people at one machine, the seat that won. */
  readonly winner?: string | undefined;
  readonly stars?: number | undefined;
  readonly merit: number;
  /** A figure of the game's own, such as its longest rally. */
  readonly highlight?: number | undefined;
  readonly assisted: boolean;
  /** The date of a day's puzzle or a daily board, as its seed. */
  readonly daily?: number | undefined;
  /** Whether that puzzle was played on its day. */
  readonly onTime?: boolean | undefined;
  /** How many minutes the player's clock was ahead of UTC. */
  readonly zone?: number | undefined;
  /** Milliseconds since 1970. */
  readonly at: number;
}
