import type { Result } from '../../Mode.ts';
import { range } from '../../numbers.ts';
import { Tally } from '../../records/Tally.ts';
import { rivalOf, RIVALS, RIVALS_A_HALF } from './rivals.ts';
import { TourMode } from './TourMode.ts';

export const LONG_RALLY = 12;

/** The three feats against each rival. They follow from the stored results, so earlier wins count. */
export const MEDALS: readonly { isEarnedBy(result: Result): boolean }[] = [
  { isEarnedBy: ({ won }) => won },
  { isEarnedBy: ({ highlight = 0 }) => highlight >= LONG_RALLY },
  { isEarnedBy: ({ merit, level }) => merit === rivalOf({ rival: level })?.choices.points },
];

/** How far the player has come in the tour. Rivals are numbered from 1, and the halves from 0. */
export class Tour {
  static readonly LOSSES_TO_SKIP = 3;

  private readonly results: readonly Result[];

  constructor(results: readonly Result[]) {
    this.results = results.filter(({ mode }) => mode instanceof TourMode);
  }

  static rivalsOf(half: number): number[] {
    return range(RIVALS_A_HALF).map((index) => half * RIVALS_A_HALF + index + 1);
  }

  static halfOf(rival: number): number {
    return Number(rival > RIVALS_A_HALF);
  }

  /** The first rival that still bars the way. */
  get next(): number | undefined {
    return RIVALS.findIndex((_, index) => !this.isPassed(index + 1)) + 1 || undefined;
  }

  beatenIn(half: number): number {
    return Tour.rivalsOf(half).filter((rival) => this.isBeaten(rival)).length;
  }

  isDone(half: number): boolean {
    return Tour.rivalsOf(half).every((rival) => this.isPassed(rival));
  }

  /** The biggest lead with which a rival has been beaten. */
  bestLead(rival: number): number | undefined {
    return new Tally(this.against(rival)).bestMerit;
  }

  /** For each of `MEDALS`, whether it is won. */
  medals(rival: number): boolean[] {
    return MEDALS.map((medal) => this.against(rival).some((result) => medal.isEarnedBy(result)));
  }

  isBeaten(rival: number): boolean {
    return this.bestLead(rival) !== undefined;
  }

  /** Beaten, or lost to often enough to be skipped. */
  isPassed(rival: number): boolean {
    return this.isBeaten(rival) || this.against(rival).length >= Tour.LOSSES_TO_SKIP;
  }

  isOpen(rival: number): boolean {
    if (rival === 1 || this.isBeaten(rival)) return true;
    return rival === RIVALS_A_HALF + 1 ? this.isDone(0) : this.isPassed(rival - 1);
  }

  private against(rival: number): Result[] {
    return this.results.filter(({ level }) => level === rival);
  }
}
