import { ready } from '../../Job.ts';
import { type Category, Mode, type Progress, type Result, type Sequel } from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';
import { RIVALS } from '../tour/rivals.ts';

export interface Run {
  readonly beaten: number;
  readonly hadAssists: boolean;
}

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

  /** The run that has beaten the most rivals. Of two as long, one with no assists in any match is the better. */
  bestRun(history: readonly Result[]): Run {
    const runs: Run[] = [{ beaten: 0, hadAssists: false }];
    let best = runs[0] as Run;
    for (const { mode, won, level = 0, assists } of history) {
      if (mode !== this || !won) continue;
      const hadAssists = assists !== undefined || runs[level - 1]?.hadAssists === true;
      const run = (runs[level] = { beaten: level, hadAssists });
      if (level > best.beaten || (level === best.beaten && !hadAssists)) best = run;
    }
    return best;
  }

  /** How many rivals the run that is still on has beaten, or 0 if there is none. */
  beatenSoFar(results: readonly Result[]): number {
    const { won, level = 0 } = results.findLast(({ mode }) => mode === this) ?? {};
    return won && level < RIVALS.length ? level : 0;
  }

  categoryOf({ rival }: PongSetup): Category {
    return { mode: this, level: rival };
  }

  override next(
    { rival = 0 }: PongSetup,
    isWon: boolean,
    progress: Progress<PongSetup>,
  ): Sequel<PongSetup> {
    if (isWon && rival === RIVALS.length) return { kind: 'ending', page: 'gauntletEnding' };
    return isWon ? this.match('next-rival', rival, progress) : this.newRun(progress);
  }

  newRun(progress: Progress<PongSetup>): Sequel<PongSetup> {
    return this.match('new-run', 0, progress);
  }

  /** The next match of the run that is still on, or else the first of a new one. */
  goOn(progress: Progress<PongSetup>): Sequel<PongSetup> {
    return this.match('gauntlet', this.beatenSoFar(progress.results), progress);
  }

  private match(kind: string, beaten: number, progress: Progress<PongSetup>): Sequel<PongSetup> {
    const choices = { ...this.matches[beaten], gauntlet: true, points: Gauntlet.POINTS };
    return { kind, deal: () => ready({ ...choices, seed: progress.takeSeed() } as PongSetup) };
  }
}
