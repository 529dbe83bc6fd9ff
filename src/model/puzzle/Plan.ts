import type { CommandOf, RefusalOf } from '../Game.ts';
import type { PuzzleGame } from './PuzzleGame.ts';

/** Moves that are sketched and not yet made, in legs. They are played on a game of the plan's own. */
export class Plan<G extends PuzzleGame> {
  private readonly added: {
    readonly before: ReturnType<G['save']>;
    readonly moves: CommandOf<G>[];
  }[] = [];

  /** `game` is where the plan ends. It is given as a copy of the game in play. */
  constructor(readonly game: G) {}

  get legs(): (readonly CommandOf<G>[])[] {
    return this.added.map(({ moves }) => moves);
  }

  /** Adds as many of the moves as can be made, and gives the refusal of the next. */
  add(moves: readonly CommandOf<G>[]): RefusalOf<G> | undefined {
    const leg = { before: this.game.save() as ReturnType<G['save']>, moves: [] as CommandOf<G>[] };
    for (const move of moves) {
      const answer = this.game.apply(move);
      if (typeof answer === 'string') return answer as RefusalOf<G>;
      if (leg.moves.push(move) === 1) this.added.push(leg);
    }
    return undefined;
  }

  takeBack(): void {
    const leg = this.added.pop();
    if (leg) this.game.restore(leg.before);
  }
}
