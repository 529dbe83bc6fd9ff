/** A chapter by its number, from 1, or a world by its name. */
export type Region = number | string;

/** One level of a campaign. */
export interface Level {
  /** Such as "GAME-07" or "GAME-WORLD-03". */
  readonly id: string;
  /** What files call it. The chapters' levels count from 1, the first world's from 101, the second's from 201. */
  readonly number: number;
  readonly region: Region;
  /** As the level files give it. It is empty in a world. */
  readonly chapterTitle: string;
  /** The regions in which a player must get on before this level opens. */
  readonly opensAfter: readonly Region[];
  readonly title: string;
  /** What the level is about, in a sentence. */
  readonly idea: string;
  readonly board: readonly string[];
}

export const LEVELS_BEFORE_A_WORLD = 100;

/** The number that the player sees: its place among the chapters' levels, or in its world. */
export function placeOf(number: number): number {
  return number % LEVELS_BEFORE_A_WORLD;
}
