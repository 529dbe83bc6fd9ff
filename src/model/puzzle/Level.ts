/** One level of a campaign. Levels and chapters are counted from 1. */
export interface Level {
  /** Such as "GAME-07". */
  readonly id: string;
  readonly number: number;
  readonly chapter: number;
  readonly chapterTitle: string;
  readonly title: string;
  /** What the level is about, in a sentence. */
  readonly idea: string;
  readonly board: readonly string[];
}
