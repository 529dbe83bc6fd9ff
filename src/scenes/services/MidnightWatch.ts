import { Day } from '../../model/records/Day.ts';
import { TICKS_PER_SECOND } from '../../model/time.ts';

/** Notices when the date changes under an open screen. */
export class MidnightWatch {
  private today: number;
  private ticks = 0;

  constructor(private readonly now: () => Date) {
    this.today = Day.at(now()).index;
  }

  /** True once for each change. It looks once a second. */
  tick(): boolean {
    if (++this.ticks % TICKS_PER_SECOND !== 0) return false;
    const before = this.today;
    this.today = Day.at(this.now()).index;
    return this.today !== before;
  }
}
