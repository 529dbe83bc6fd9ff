import { ready } from '../../Job.ts';
import type { Category, Offer, Progress, Result, Sequel } from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';
import { RIVALS_A_HALF } from '../tour/rivals.ts';
import { MEDALS, Tour } from '../tour/Tour.ts';
import { TourMode } from '../tour/TourMode.ts';

/** A match against a rival of the tour. */
export class TourMatch extends TourMode {
  override readonly milestonesAKey = Tour.LOSSES_TO_SKIP;

  /** `matches` has the choices of each rival's match. */
  constructor(
    name: string,
    private readonly matches: readonly Omit<PongSetup, 'seed'>[],
  ) {
    super(name);
  }

  categoryOf({ rival }: PongSetup): Category {
    return { mode: this, level: rival };
  }

  override milestoneKey(result: Result): string {
    const { won, level, merit } = result;
    return [level, won && merit, ...MEDALS.map((medal) => medal.isEarnedBy(result))].join();
  }

  override offers({ results }: Progress<PongSetup>): Offer<PongSetup>[] {
    const { next: level } = new Tour(results);
    const category = level === undefined ? undefined : { mode: this, level };
    return [{ kind: 'tour', category, isDone: !level, page: 'tour' }];
  }

  override next(
    { rival = 0 }: PongSetup,
    isWon: boolean,
    progress: Progress<PongSetup>,
  ): Sequel<PongSetup> | undefined {
    const tour = new Tour(progress.results);
    const half = Tour.halfOf(rival);
    const wasDone = new Tour(progress.results.slice(0, -1)).isDone(half);
    const isLast = rival % RIVALS_A_HALF === 0;
    if (!isWon && (tour.isBeaten(rival) || !tour.isPassed(rival))) return undefined;
    if (isWon && tour.isDone(half) && (isLast || !wasDone))
      return { kind: 'ending', page: ['ending', 'mastersEnding'][half] as string };
    if (isLast) return { kind: isWon ? 'back-to-tour' : 'skip', page: 'tour' };
    return {
      kind: isWon ? 'next-rival' : 'skip',
      deal: () => ready({ ...this.matches[rival], seed: progress.takeSeed() } as PongSetup),
    };
  }
}
