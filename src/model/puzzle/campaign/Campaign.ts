import type { Result } from '../../Mode.ts';
import type { Level, Region } from './Level.ts';

type Key = number | string;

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
    /** By each level's key. A part of a campaign shares those of the whole. */
    private readonly best = Campaign.bestIn(results),
  ) {}

  /** What a level's results have in common. */
  private static keyOf({ number, id }: Level): Key {
    return number ?? id;
  }

  /** Undefined for the result of a game that was no level. */
  private static keyIn(result: Result): Key | undefined {
    return result.level ?? (result.board && result.mode.isOfPacks ? result.board : undefined);
  }

  private static bestIn(results: readonly Result[]): ReadonlyMap<Key, Best> {
    const best = new Map<Key, Best>();
    for (const result of results) {
      const { won, assisted, stars = Number(won) } = result;
      const key = Campaign.keyIn(result);
      if (key === undefined) continue;
      const before = best.get(key);
      best.set(key, {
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
    return this.only(({ region }) => typeof region === 'number');
  }

  /** The result of the level that was played last. */
  get latest(): Result | undefined {
    return this.results.findLast((result) => Campaign.keyIn(result) !== undefined);
  }

  /** The region of that level, or the first chapter. */
  get whereabouts(): Region {
    const key = this.latest && Campaign.keyIn(this.latest);
    return this.levels.find((level) => Campaign.keyOf(level) === key)?.region ?? 1;
  }

  /** An open level that is not yet solved: where the player is, or else the first of a world that is new to them. */
  get suggested(): Level | undefined {
    const { whereabouts } = this;
    const open = this.levels.filter((level) => this.stars(level) === 0 && this.isOpen(level));
    return (
      open.find(({ region }) => region === whereabouts) ??
      open.find(
        ({ region, place }) =>
          typeof region === 'string' && place === 1 && this.of(region).solved === 0,
      ) ??
      open[0]
    );
  }

  /** One region alone, for its figures. */
  of(region: Region): Campaign {
    return this.only((level) => level.region === region);
  }

  /** The levels that are numbered along with this region's. */
  seriesOf(region: Region): Campaign {
    return typeof region === 'number' ? this.story : this.of(region);
  }

  only(isWanted: (level: Level) => boolean): Campaign {
    return new Campaign(this.levels.filter(isWanted), this.results, this.best);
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
    return this.best.get(Campaign.keyOf(level))?.stars ?? 0;
  }

  /** Whether it is solved, but only with a hint so far. */
  isHelped(level: Level): boolean {
    return this.stars(level) > 0 && !this.best.get(Campaign.keyOf(level))?.isWonUnaided;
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
