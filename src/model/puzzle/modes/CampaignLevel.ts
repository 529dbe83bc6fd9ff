import type { Outcome } from '../../Game.ts';
import { ready, type Job } from '../../Job.ts';
import type { Category, Offer, Progress, Result, Sequel } from '../../Mode.ts';
import { counted } from '../../text.ts';
import { Campaign } from '../Campaign.ts';
import type { Challenge } from '../Challenge.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** A level of the campaign. */
export class CampaignLevel extends PuzzleMode {
  override readonly filedBy = 'level';
  override readonly needsPar = true;
  override readonly rule =
    'A hint, Undo or Review counts as help, and leaves the stars hollow. Restart does not.';

  title({ level = 0 }: Category): string {
    return `Level ${level}`;
  }

  override heading(
    { level = 0 }: PuzzleSetup,
    { levels }: Progress<PuzzleSetup>,
  ): [string, string] {
    const { title = '', chapter = 0 } = levels[level - 1] ?? {};
    return [title, `Level ${level} of ${levels.length}, in chapter ${chapter}`];
  }

  /** The first chapter teaches. Later, a level's idea is told once it is solved. */
  override status(
    { level = 0 }: PuzzleSetup,
    outcome: Outcome,
    { levels }: Progress<PuzzleSetup>,
  ): string | undefined {
    const { idea, chapter } = levels[level - 1] ?? {};
    return outcome === 'won' || chapter === 1 ? idea : undefined;
  }

  override milestoneKey({ level, won, assisted, stars }: Result): string {
    return [level, won, assisted, stars].join();
  }

  /** So that a level which was solved with help can still earn its stars. */
  override forgivesHelp(setup: PuzzleSetup, results: readonly Result[]): boolean {
    return results.some(({ level, won }) => level === setup.level && won);
  }

  override offers({ levels, results }: Progress<PuzzleSetup>): Offer<PuzzleSetup>[] {
    const { solved, totalStars } = new Campaign(levels, results);
    const detail =
      solved > 0
        ? `${solved} of ${levels.length} levels, ${counted(totalStars, 'star')}`
        : `${levels.length} levels, easy to hard`;
    const isDone = solved === levels.length;
    return this.dealer.hasCampaign
      ? [{ icon: 'flag', label: 'Campaign', detail, isDone, page: 'campaign' }]
      : [];
  }

  override next(
    { level = 0 }: PuzzleSetup,
    isWon: boolean,
    { levels, results }: Progress<PuzzleSetup>,
  ): Sequel<PuzzleSetup> | undefined {
    const next = levels[level];
    if (!isWon) return undefined;
    if (!next) return { label: 'the ending', page: 'ending' };
    if (!new Campaign(levels, results).isOpen(next))
      return { label: 'all levels', page: 'campaign' };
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
}
