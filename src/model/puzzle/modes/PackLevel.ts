import type { Progress } from '../../Mode.ts';
import type { Level } from '../campaign/Level.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { CampaignLevel } from './CampaignLevel.ts';

/** A level of a player's pack. Its author may move it, so it is known by its board and not by a number. */
export class PackLevel extends CampaignLevel {
  override readonly filedBy = undefined;
  override readonly isOfPacks = true;

  override seriesOf(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): readonly Level[] {
    return setup.deal === 'pack' ? progress.pack(setup.pack) : [];
  }
}
