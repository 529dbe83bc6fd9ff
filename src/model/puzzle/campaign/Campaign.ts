import type { Result } from '../../Mode.ts';
import type { Level, Region } from './Level.ts';

interface Best {
  readonly stars: number;
  readonly isWonUnaided: boolean;
}

/** A game's levels, and how far a player has got through them. */
export class Campaign {
  static readonly CHAPTERS = 5;
  static readonly LEVELS_A_CHAPTER = 8;
  /** Solving this many of a region's levels opens those that come after it. */
  static readonly TO_OPEN_NEXT = 5;

  constructor(
    readonly levels: readonly Level[],
    private readonly results: readonly Result[] = [],
    /** For each level's number. A part of a campaign shares those of the whole. */
    private readonly best = Campaign.bestIn(results),
  ) {}

  private static bestIn(results: readonly Result[]): ReadonlyMap<number, Best> {
    const best = new Map<number, Best>();
    for (const { level, won, assisted, stars = Number(won) } of results) {
      if (level === undefined) continue;
      const before = best.get(level);
      best.set(level, {
        stars: Math.max(before?.stars ?? 0, stars),
        isWonUnaided: before?.isWonUnaided === true || (stars > 0 && !assisted),
      });
    }
    return best;
  }

  get solved(): number {
    return this.levels.filter((level) => this.stars(level) > 0).length;
  }

  get totalStars(): number {
    return this.levels.reduce((sum, level) => sum + this.stars(level), 0);
  }

  get regions(): Region[] {
    return [...new Set(this.levels.map(({ region }) => region))];
  }

  /** The chapters alone. */
  get story(): Campaign {
    return new Campaign(
      this.levels.filter(({ region }) => typeof region === 'number'),
      this.results,
      this.best,
    );
  }

  /** The region of the level that was played last. */
  get whereabouts(): Region {
    const latest = this.results.findLast(({ level }) => level !== undefined);
    return this.levels.find(({ number }) => number === latest?.level)?.region ?? 1;
  }

  /** An open level that is not yet solved: where the player is, or else the first of a world that is new to them. */
  get suggested(): Level | undefined {
    const { whereabouts } = this;
    const open = this.levels.filter((level) => this.stars(level) === 0 && this.isOpen(level));
    return (
      open.find(({ region }) => region === whereabouts) ??
      open.find(({ region }) => typeof region === 'string' && this.of(region).solved === 0) ??
      open[0]
    );
  }

  /** One region alone, for its figures. */
  of(region: Region): Campaign {
    return new Campaign(
      this.levels.filter((level) => level.region === region),
      this.results,
      this.best,
    );
  }

  firstOf(region: Region): Level {
    return this.levels.find((level) => level.region === region) as Level;
  }

  /** The regions that wait for this one. */
  after(region: Region): Region[] {
    return this.regions.filter((other) => this.firstOf(other).opensAfter.includes(region));
  }

  /** The most that the level has had, with help or without, or 0 if it is unsolved. */
  stars(level: Level): number {
    return this.best.get(level.number as number)?.stars ?? 0;
  }

  /** Whether it is solved, but only with a hint so far. */
  isHelped(level: Level): boolean {
    return this.stars(level) > 0 && !this.best.get(level.number as number)?.isWonUnaided;
  }

  /** How many more of a region's levels must be solved to open what comes after it. */
  lacking(region: Region): number {
    return Math.max(0, Campaign.TO_OPEN_NEXT - this.of(region).solved);
  }

  /** A level that was opened by its id and solved stays open. */
  isOpen(level: Level): boolean {
    return level.opensAfter.every((region) => this.lacking(region) === 0) || this.stars(level) > 0;
  }
}
