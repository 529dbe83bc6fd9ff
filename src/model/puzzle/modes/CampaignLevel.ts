import { type Job, ready } from '../../Job.ts';
import type { Progress, Result, Sequel } from '../../Mode.ts';
import { Campaign } from '../campaign/Campaign.ts';
import { type Level, LEVELS_BEFORE_A_WORLD } from '../campaign/Level.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import type { Challenge } from '../sharing/Challenge.ts';
import { type Idea, PuzzleMode } from './PuzzleMode.ts';

/** A level of the campaign. */
export class CampaignLevel extends PuzzleMode {
  override readonly filedBy: 'level' | undefined = 'level';
  override readonly needsPar = true;

  /** Undefined for a level of the chapters. */
  worldOf(level: number): string | undefined {
    return this.dealer.worldNames[Math.floor(level / LEVELS_BEFORE_A_WORLD) - 1];
  }

  /** The levels among which this one counts: all the chapters', or those of its world or pack. */
  seriesOf(setup: PuzzleSetup, { levels }: Progress<PuzzleSetup>): readonly Level[] {
    const level = levels.find(({ number }) => number === setup.level);
    return level ? new Campaign(levels).seriesOf(level.region).levels : [];
  }

  levelOf(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Level | undefined {
    return this.seriesOf(setup, progress).find(({ board }) => board.join() === setup.board.join());
  }

  /** The first chapter teaches, and so tells its ideas unasked. */
  override idea(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Idea | undefined {
    const level = this.levelOf(setup, progress);
    return level?.idea ? { text: level.idea, isFree: level.region === 1 } : undefined;
  }

  override milestoneKey({ level, board, won, assisted, stars }: Result): string | undefined {
    return won ? [level ?? board, assisted, stars].join() : undefined;
  }

  /** A chapter, or a piece's world, ends at the map, which shows what has opened. The rest have an ending. */
  override next(
    setup: PuzzleSetup,
    isWon: boolean,
    progress: Progress<PuzzleSetup>,
  ): Sequel<PuzzleSetup> | undefined {
    if (!isWon) return undefined;
    const campaign = new Campaign(progress.levels, progress.results);
    const level = this.levelOf(setup, progress);
    const next = level && this.seriesOf(setup, progress)[level.place];
    const isDealt = this.dealer.worlds.some(({ name }) => name === level?.region);
    if (level && !next && !isDealt)
      return { kind: 'ending', page: 'ending', flags: { region: level.region } };
    if (!next || next.region !== level.region || !campaign.isOpen(next))
      return { kind: 'map', page: 'campaign' };
    return { kind: 'next-level', deal: () => ready(this.dealer.levelSetup(next)) };
  }

  override recognise(
    { board }: PuzzleSetup,
    _challenge: Challenge,
    { levels }: Progress<PuzzleSetup>,
  ): Job<PuzzleSetup | undefined> {
    const level = levels.find((one) => one.board.join() === board.join());
    return ready(level && this.dealer.levelSetup(level));
  }
}
