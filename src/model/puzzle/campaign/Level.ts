/** A chapter by its number, from 1, or a world or a player's pack by its name. */
export type Region = number | string;

/** One level on a game's map. */
export interface Level {
  /** Such as "GAME-07" or "GAME-WORLD-03". In a player's pack it is its board's id, so progress follows the board. */
  readonly id: string;
  /** What files call one of the arcade's own. The chapters' count from 1, the first world's from 101, the second's from 201. */
  readonly number?: number;
  /** The number that the player sees: its place among the chapters' levels, or in its world or pack. */
  readonly place: number;
  readonly region: Region;
  /** Its pack's. Either may be empty. */
  readonly regionTitle: string;
  readonly author: string;
  /** The regions in which a player must get on before this level opens. */
  readonly opensAfter: readonly Region[];
  readonly title: string;
  /** What the level is about, in a sentence. */
  readonly idea: string;
  readonly board: readonly string[];
}

export const LEVELS_BEFORE_A_WORLD = 100;

/** The `place` of the level with this `number`. */
export function placeOf(number: number): number {
  return number % LEVELS_BEFORE_A_WORLD;
}
