import { ready } from '../../Job.ts';
import { type Category, Mode, type Progress, type Result, type Sequel } from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';
import { RIVALS } from '../rivals.ts';

/** Every rival in turn, in short matches, until one is lost. */
export class Gauntlet extends Mode<PongSetup> {
  private static readonly POINTS = 3;

  override readonly filedBy = 'level';
  override readonly countsGivingUp = true;

  /** `matches` has the choices of each rival's match. */
  constructor(
    name: string,
    private readonly matches: readonly Omit<PongSetup, 'seed'>[],
  ) {
    super(name);
  }

  /** The most rivals that one run has beaten. */
  static bestRun(results: readonly Result[]): number {
    return results.reduce(
      (best, { mode, won, level = 0 }) =>
        mode instanceof Gauntlet && won ? Math.max(best, level) : best,
      0,
    );
  }

  categoryOf({ rival }: PongSetup): Category {
    return { mode: this, level: rival };
  }

  title({ level = 0 }: Category): string {
    return `Gauntlet, match ${level} of ${RIVALS.length}`;
  }

  override milestoneKey({ level, won }: Result): string {
    return [level, won].join();
  }

  override next(
    { rival = 0 }: PongSetup,
    isWon: boolean,
    progress: Progress<PongSetup>,
  ): Sequel<PongSetup> {
    if (isWon && rival === RIVALS.length) return { label: 'The ending', page: 'gauntletEnding' };
    return isWon ? this.match('Next rival', rival, progress) : this.newRun(progress);
  }

  newRun(progress: Progress<PongSetup>): Sequel<PongSetup> {
    return this.match('New run', 0, progress);
  }

  private match(label: string, beaten: number, progress: Progress<PongSetup>): Sequel<PongSetup> {
    const choices = { ...this.matches[beaten], gauntlet: true, points: Gauntlet.POINTS };
    return { label, deal: () => ready({ ...choices, seed: progress.takeSeed() } as PongSetup) };
  }
}
