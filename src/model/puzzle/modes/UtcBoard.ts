import { Day } from '../../records/Day.ts';
import type { Category } from '../../Mode.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PuzzleMode, type Dealer } from './PuzzleMode.ts';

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

  title(category: Category): string {
    return category.mode === this ? 'Daily board' : category.mode.title(category);
  }

  override categoryOf(setup: PuzzleSetup): Category {
    return this.freePlayOf(setup).categoryOf(setup);
  }

  override heading(setup: PuzzleSetup): [string, string] {
    return [
      this.title(this.categoryOf(setup)),
      `The daily board of ${Day.ofNumber(setup.seed).inWords}`,
    ];
  }
}
