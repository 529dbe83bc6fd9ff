import type { Game } from '../Game.ts';
import type { Playthrough } from '../Playthrough.ts';

/** The games played one after another on a screen, so that undo can take back a new deal too. */
export class BoardTrail<G extends Game = Game> {
  static readonly MAX_LENGTH = 20;

  #all: readonly Playthrough<G>[];
  #index: number;

  constructor(all: readonly Playthrough<G>[], index = 0) {
    this.#all = all;
    this.#index = index;
  }

  get all(): readonly Playthrough<G>[] {
    return this.#all;
  }

  get index(): number {
    return this.#index;
  }

  get current(): Playthrough<G> {
    return this.#all[this.#index] as Playthrough<G>;
  }

  /** The game before the current one, for -1, or after it, for 1. */
  neighbour(step: -1 | 1): Playthrough<G> | undefined {
    return this.#all[this.#index + step];
  }

  turn(step: -1 | 1): void {
    if (this.neighbour(step)) this.#index += step;
  }

  add(playthrough: Playthrough<G>): void {
    this.forgetLater();
    this.#all = [...this.#all, playthrough].slice(-BoardTrail.MAX_LENGTH);
    this.#index = this.#all.length - 1;
  }

  /** A new move ends what could be redone. An unfinished game among those has a save of its own. */
  forgetLater(): void {
    this.#all = this.#all.slice(0, this.#index + 1);
  }
}
