import type { Outcome } from '../../src/model/Game.ts';
import { Point } from '../../src/model/Point.ts';
import type { PuzzleGame, PuzzleSetup } from '../../src/model/puzzle/PuzzleGame.ts';

export const SIZE = 4;

/** A game of Lights Out. A press flips a light and its four neighbours, and all dark wins. */
export class Lights implements PuzzleGame {
  private state: { readonly lit: readonly boolean[]; readonly presses: number };

  constructor(readonly setup: PuzzleSetup) {
    this.state = { lit: Array.from(setup.board.join(''), (cell) => cell === 'O'), presses: 0 };
  }

  get lit(): readonly boolean[] {
    return this.state.lit;
  }

  get outcome(): Outcome {
    return this.lit.includes(true) ? 'unfinished' : 'won';
  }

  get score(): number {
    return this.state.presses;
  }

  get merit(): number {
    return -this.score;
  }

  static placeOf(cell: number): Point {
    return new Point(cell % SIZE, Math.floor(cell / SIZE));
  }

  static flipped(lit: readonly boolean[], place: Point): boolean[] {
    return lit.map((isLit, cell) => isLit !== Lights.placeOf(cell).distanceTo(place) <= 1);
  }

  apply(place: Point): readonly never[] | 'game-over' {
    if (this.outcome === 'won') return 'game-over';
    this.state = { lit: Lights.flipped(this.lit, place), presses: this.score + 1 };
    return [];
  }

  readonly save = (): Lights['state'] => this.state;
  readonly restore = (state: Lights['state']): unknown => (this.state = state);
  readonly fingerprint = (): string => this.lit.map(Number).join('');
}
