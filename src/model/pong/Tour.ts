import type { Result } from '../Mode.ts';
import { Tally } from '../Tally.ts';
import { RIVALS } from './rivals.ts';

/** How far the player has come in the tour. Rivals are numbered from 1. */
export class Tour {
  constructor(private readonly results: readonly Result[]) {}

  get beaten(): number {
    return RIVALS.filter((_, index) => this.isBeaten(index + 1)).length;
  }

  /** The first rival still to beat. */
  get next(): number | undefined {
    return RIVALS.findIndex((_, index) => !this.isBeaten(index + 1)) + 1 || undefined;
  }

  /** The biggest lead with which a rival has been beaten. */
  bestLead(rival: number): number | undefined {
    return new Tally(this.results.filter(({ level }) => level === rival)).bestMerit;
  }

  isBeaten(rival: number): boolean {
    return this.bestLead(rival) !== undefined;
  }

  isOpen(rival: number): boolean {
    return rival === 1 || this.isBeaten(rival - 1) || this.isBeaten(rival);
  }
}
