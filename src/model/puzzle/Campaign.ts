import type { Result } from '../Mode.ts';
import { Tally } from '../Tally.ts';
import type { Level } from './Level.ts';

/** A game's levels, and how far a player has got through them. */
export class Campaign {
  static readonly LEVELS_A_CHAPTER = 8;
  /** Solving this many of a chapter's levels opens the next chapter. */
  static readonly TO_OPEN_NEXT = 5;

  constructor(
    readonly levels: readonly Level[],
    private readonly results: readonly Result[] = [],
  ) {}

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

  /** The most that the level has had, with help or without, or 0 if it is unsolved. */
  stars(level: Level): number {
    return this.tallyOf(level).stars;
  }

  /** The most without help. */
  earned(level: Level): number {
    return this.tallyOf(level).earnedStars;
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

  private tallyOf({ number }: Level): Tally {
    return new Tally(
      this.results.filter(({ level }) => level === number).map((one) => ({ ...one, board: '' })),
    );
  }
}
