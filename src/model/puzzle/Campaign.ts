import type { Result } from '../Result.ts';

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

/** A game's levels, and how far a player has got through them. */
export class Campaign {
  static readonly LEVELS_A_CHAPTER = 8;
  /** Solving this many of a chapter's levels opens the next chapter. */
  static readonly TO_OPEN_NEXT = 5;

  private readonly best = new Map<unknown, number>();

  constructor(
    readonly levels: readonly Level[],
    results: readonly Result[] = [],
  ) {
    for (const { deal, difficulty, stars = 0 } of results)
      if (deal === 'level')
        this.best.set(difficulty, Math.max(stars, this.best.get(difficulty) ?? 0));
  }

  get solved(): number {
    return this.levels.filter((level) => this.stars(level) > 0).length;
  }

  get totalStars(): number {
    return this.levels.reduce((sum, level) => sum + this.stars(level), 0);
  }

  /** The first level that is open and not yet solved. */
  get suggested(): Level | undefined {
    return this.levels.find((level) => this.stars(level) === 0 && this.isOpen(level));
  }

  /** The most that the level has earned, or 0 if it is unsolved. */
  stars({ number }: Level): number {
    return this.best.get(number) ?? 0;
  }

  /** How many more levels of the chapter before must be solved to open this one. */
  lacking(chapter: number): number {
    const solved = this.levels.filter(
      (level) => level.chapter === chapter - 1 && this.stars(level) > 0,
    );
    return chapter === 1 ? 0 : Math.max(0, Campaign.TO_OPEN_NEXT - solved.length);
  }

  /** A level that was opened by its id and solved stays open. */
  isOpen(level: Level): boolean {
    return this.lacking(level.chapter) === 0 || this.stars(level) > 0;
  }
}
