import { ready } from '../../Job.ts';
import {
  Mode,
  type Category,
  type Offer,
  type Progress,
  type Result,
  type Sequel,
} from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';
import { RIVALS } from '../rivals.ts';
import { Tour } from '../Tour.ts';

/** A match against a rival of the tour. */
export class TourMatch extends Mode<PongSetup> {
  override readonly filedBy = 'level';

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

  title({ level = 0 }: Category): string {
    return `Rival ${level} of ${RIVALS.length}: ${RIVALS[level - 1]?.name ?? ''}`;
  }

  override milestoneKey({ level, merit }: Result): string {
    return [level, merit].join();
  }

  override offers({ results }: Progress<PongSetup>): Offer<PongSetup>[] {
    const { next: level } = new Tour(results);
    const detail = level ? this.title({ mode: this, level }) : 'You are the champion';
    return [{ icon: 'flag', label: 'Tour', detail, isDone: !level, page: 'tour' }];
  }

  override next(
    { rival = 0 }: PongSetup,
    isWon: boolean,
    progress: Progress<PongSetup>,
  ): Sequel<PongSetup> | undefined {
    const next = isWon ? this.matches[rival] : undefined;
    return (
      next && {
        label: 'Next rival',
        deal: () => ready({ ...next, seed: progress.takeSeed() } as PongSetup),
      }
    );
  }
}
