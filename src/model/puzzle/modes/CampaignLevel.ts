import { type Job, ready } from '../../Job.ts';
import type { Category, Progress, Result, Sequel } from '../../Mode.ts';
import { Campaign } from '../campaign/Campaign.ts';
import type { Challenge } from '../sharing/Challenge.ts';
import { type Level, LEVELS_BEFORE_A_WORLD, placeOf } from '../campaign/Level.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { type Idea, PuzzleMode } from './PuzzleMode.ts';

/** A level of the campaign. */
export class CampaignLevel extends PuzzleMode {
  override readonly filedBy = 'level';
  override readonly needsPar = true;

  title({ level = 0 }: Category): string {
    const world = this.dealer.worlds[Math.floor(level / LEVELS_BEFORE_A_WORLD) - 1];
    return world ? `${world.title}, level ${placeOf(level)}` : `Level ${level}`;
  }

  override heading(setup: PuzzleSetup, { levels }: Progress<PuzzleSetup>): [string, string] {
    const {
      title = '',
      number = 0,
      region = 0,
      regionTitle = '',
    } = this.levelOf(setup, levels) ?? {};
    const campaign = new Campaign(levels);
    const [part, where] =
      typeof region === 'number'
        ? [campaign.story, `, in chapter ${region}`]
        : [campaign.of(region), `: ${regionTitle}`];
    return [title, `Level ${placeOf(number)} of ${part.levels.length}${where}`];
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
    const next = levels.find(({ number }) => number - 1 === level?.number);
    if (!isWon) return undefined;
    if (level === campaign.story.levels.at(-1)) return { label: 'the ending', page: 'ending' };
    if (!next || next.region !== level?.region || !campaign.isOpen(next))
      return { label: 'the map', page: 'campaign' };
    return { label: 'next level', deal: () => ready(this.dealer.levelSetup(next)) };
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
