import type { CommandOf } from '../../Game.ts';
import { type Job, ready } from '../../Job.ts';
import type { Playthrough } from '../../Playthrough.ts';
import type { Analysis } from './Analysis.ts';
import type { PuzzleGame } from '../PuzzleGame.ts';
import type { Reason } from './Reason.ts';
import type { Advice, Win } from './Solver.ts';

/**
 * What a move is proved to have done. `unclear` left no win within the solver's horizon, which is
 * not proof of a loss. `lost` and `unknown` were played with no known win to throw away. Of a
 * move that is `too-large`, nothing is known.
 */
export type Judgement =
  'best' | 'slower' | 'lost-prize' | 'lost-win' | 'unclear' | 'lost' | 'unknown' | 'too-large';

export interface ReviewedMove<Move> {
  readonly played: Move;
  /** The solver's answer for the position in which the move was played. */
  readonly advice: Advice<Move>;
  readonly judgement: Judgement;
  /** For a mistake, what it went against. */
  readonly reason?: Reason | undefined;
}

/** The solver's opinion of each move of a game. A bad move is bad even if it went unpunished. */
export class Review<G extends PuzzleGame> {
  /** The state of the game before each move. */
  private readonly states: readonly unknown[];
  private readonly played: readonly CommandOf<G>[];
  #moves: readonly (ReviewedMove<CommandOf<G>> | undefined)[];

  /** It is empty until `fill` is run. `goal` is the least prize that counts as a win. */
  constructor(
    private readonly analysis: Analysis<G>,
    playthrough: Playthrough<G>,
    readonly goal: number,
  ) {
    const copy = playthrough.copy();
    this.played = copy.commands();
    this.states = this.played.map((_, position) => {
      copy.seek(position);
      return copy.game.save();
    });
    this.#moves = this.played.map(() => undefined);
  }

  /** A new list whenever more is found. A move that is yet to be judged is undefined. */
  get moves(): readonly (ReviewedMove<CommandOf<G>> | undefined)[] {
    return this.#moves;
  }

  get unjudged(): number {
    return this.#moves.filter((move) => !move).length;
  }

  /** The solver's advice, except that a win with too small a prize is a loss. */
  static toward<Move>(goal: number, advice: Advice<Move>): Advice<Move> {
    return advice.verdict === 'win' && advice.prize < goal ? { verdict: 'loss' } : advice;
  }

  static isMistake(judgement: Judgement): boolean {
    return ['lost-win', 'unclear', 'lost-prize'].includes(judgement);
  }

  /** The positions in which a move let go of a sure win, or of part of the prize. */
  get mistakes(): number[] {
    return this.moves.flatMap((move, position) =>
      move && Review.isMistake(move.judgement) ? position : [],
    );
  }

  /** Where a sure win was last seen before it was thrown away for good, or else the first mistake, or the first longer way. */
  get turningPoint(): number | undefined {
    const last = this.moves.findLastIndex((move) => move?.advice.verdict === 'win');
    const slower = this.moves.findIndex((move) => move?.judgement === 'slower');
    const { judgement } = this.moves[last] ?? {};
    return judgement === 'lost-win' || judgement === 'unclear'
      ? last
      : (this.mistakes[0] ?? (slower < 0 ? undefined : slower));
  }

  /** The latest position before a move in which a sure win can be found. Otherwise, whether there surely was none. */
  *lastWinnable(): Job<number | 'never' | 'unknown'> {
    let isSure = true;
    for (let position = this.played.length - 1; position >= 0; position--) {
      const { verdict } = yield* this.adviseAt(position);
      if (verdict === 'win') return position;
      if (verdict === 'too-large') return 'unknown';
      isSure &&= verdict === 'loss';
    }
    return isSure ? 'never' : 'unknown';
  }

  /** From the end, where the searches are smallest. Once one gives up, those before it are seldom worth trying. */
  *fill(): Job<void> {
    const { analysis, states } = this;
    let isTooLarge = false;
    for (const [position, played] of [...this.played.entries()].reverse()) {
      const advice: Advice<CommandOf<G>> = isTooLarge
        ? { verdict: 'too-large' }
        : yield* this.adviseAt(position);
      let judgement: Judgement = advice.verdict === 'loss' ? 'lost' : 'unknown';
      if (advice.verdict === 'win')
        judgement = Review.judge(
          advice,
          Review.toward(this.goal, yield* analysis.assess(states[position], played)),
        );
      if (advice.verdict === 'too-large') judgement = 'too-large';
      this.#moves = this.#moves.with(position, { played, advice, judgement });
      if (advice.verdict === 'too-large') isTooLarge = (yield* analysis.par()).verdict !== 'win';
      yield;
    }
    for (const position of this.mistakes.reverse()) {
      const tried = { moves: this.played, played: position };
      const reasons = yield* (
        analysis.solver.reasons?.(analysis.gameAt(states[position]), tried) ?? ready([])
      );
      const move = this.#moves[position];
      this.#moves = this.#moves.with(position, move && { ...move, reason: reasons?.[0] });
    }
  }

  private *adviseAt(position: number): Job<Advice<CommandOf<G>>> {
    return Review.toward(this.goal, yield* this.analysis.advise(this.states[position]));
  }

  private static judge(best: Win<unknown>, played: Advice<unknown>): Judgement {
    if (played.verdict === 'too-large') return 'too-large';
    if (played.verdict !== 'win') return played.verdict === 'loss' ? 'lost-win' : 'unclear';
    if (played.prize < best.prize) return 'lost-prize';
    return played.moves > best.moves ? 'slower' : 'best';
  }
}
