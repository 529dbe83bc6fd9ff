import type { EventOf } from '../Game.ts';
import type { Job } from '../Job.ts';
import { Playthrough } from '../Playthrough.ts';
import type { PuzzleGame } from './Puzzle.ts';

/** How many boards undo can go back through. It bounds the size of a save. */
const MAX_ROUNDS = 20;

/** The boards played one after another, so that undo can take back a new deal as well as a move. */
export class Sitting<G extends PuzzleGame = PuzzleGame> {
  private list: readonly Playthrough<G>[];

  constructor(
    rounds: readonly Playthrough<G>[],
    private index = 0,
  ) {
    this.list = rounds;
  }

  get rounds(): readonly Playthrough<G>[] {
    return this.list;
  }

  get round(): Playthrough<G> {
    return this.list[this.index] as Playthrough<G>;
  }

  get canUndo(): boolean {
    return this.round.position > 0 || this.index > 0;
  }

  get canRedo(): boolean {
    return this.round.position < this.round.length || this.index < this.list.length - 1;
  }

  /** Whether there are moves here that the player could still take further. */
  get isWorthSaving(): boolean {
    return !this.round.isOver && this.list.some((round) => round.length > 0 && !round.isOver);
  }

  play(move: Parameters<Playthrough<G>['play']>[0]): ReturnType<Playthrough<G>['play']> {
    const answer = this.round.play(move);
    if (typeof answer !== 'string') this.list = this.list.slice(0, this.index + 1);
    return answer;
  }

  /** Starts another board, or the same one again; help had on a board stays with it. */
  begin(setup: G['setup']): void {
    const round = new Playthrough(this.round.rules, setup);
    const isSameBoard = (other: Playthrough<G>): boolean =>
      other.setup.board.join() === setup.board.join();
    if (this.list.some((other) => other.isAssisted && isSameBoard(other))) round.markAssisted();
    this.list = [...this.list.slice(0, this.index + 1), round].slice(-MAX_ROUNDS);
    this.index = this.list.length - 1;
  }

  *undo(): Job<void> {
    if (this.round.position > 0) yield* this.goBackTo(this.round.position - 1);
    else if (this.index > 0) this.index--;
  }

  redo(): readonly EventOf<G>[] {
    if (this.round.position < this.round.length) return this.round.advance();
    if (this.canRedo) this.index++;
    return [];
  }

  *goBackTo(position: number): Job<void> {
    this.round.markAssisted();
    yield* this.round.seek(position);
  }
}
