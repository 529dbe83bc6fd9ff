import { type Job, ready } from '../../Job.ts';
import type { Progress, Result, Sequel } from '../../Mode.ts';
import { Campaign } from '../campaign/Campaign.ts';
import { type Level, LEVELS_BEFORE_A_WORLD } from '../campaign/Level.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import type { Challenge } from '../sharing/Challenge.ts';
import { type Idea, PuzzleMode } from './PuzzleMode.ts';

/** A level of the campaign. */
export class CampaignLevel extends PuzzleMode {
  override readonly filedBy = 'level';
  override readonly needsPar = true;

  /** Undefined for a level of the chapters. */
  worldOf(level: number): string | undefined {
    return this.dealer.worldNames[Math.floor(level / LEVELS_BEFORE_A_WORLD) - 1];
  }

  /** The first chapter teaches, and so tells its ideas unasked. */
  override idea(setup: PuzzleSetup, { levels }: Progress<PuzzleSetup>): Idea | undefined {
    const level = this.levelOf(setup, levels);
    return level?.idea ? { text: level.idea, isFree: level.region === 1 } : undefined;
  }

  override milestoneKey({ level, won, assisted, stars }: Result): string | undefined {
    return won ? [level, assisted, stars].join() : undefined;
  }

  /** At the end of a region the map shows what has opened. */
  override next(
    setup: PuzzleSetup,
    isWon: boolean,
    { levels, results }: Progress<PuzzleSetup>,
  ): Sequel<PuzzleSetup> | undefined {
    const campaign = new Campaign(levels, results);
    const level = this.levelOf(setup, levels);
    const next = levels.find(({ number = 0 }) => number - 1 === level?.number);
    if (!isWon) return undefined;
    if (level === campaign.story.levels.at(-1)) return { kind: 'ending', page: 'ending' };
    if (!next || next.region !== level?.region || !campaign.isOpen(next))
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

  private levelOf({ level }: PuzzleSetup, levels: readonly Level[]): Level | undefined {
    return levels.find(({ number }) => number === level);
  }
}
