import type { Category } from '../../Mode.ts';
import { Day } from '../../records/Day.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { type Dealer, PuzzleMode } from './PuzzleMode.ts';

/** `--daily`: the fair deal whose seed is the UTC date. It counts as free play, and keeps no streak. */
export class UtcBoard extends PuzzleMode {
  override readonly isByChance = true;

  /** `freePlayOf` gives the mode that a board counts in. */
  constructor(
    name: 'daily',
    dealer: Dealer,
    private readonly freePlayOf: (setup: PuzzleSetup) => PuzzleMode,
  ) {
    super(name, dealer);
  }

  static seedAt(moment: Date): number {
    return Day.at(moment, 0).number;
  }

  override categoryOf(setup: PuzzleSetup): Category {
    return this.freePlayOf(setup).categoryOf(setup);
  }
}
