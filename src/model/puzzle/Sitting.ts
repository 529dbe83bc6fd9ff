import type { CommandOf, EventOf } from '../Game.ts';
import { Playthrough } from '../Playthrough.ts';
import type { PuzzleGame } from './Puzzle.ts';

/** How many boards undo can go back through. Unfinished ones are kept beyond that. */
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

  /** The round that Continue should open, if any here is unfinished. */
  get resumeAt(): number | undefined {
    const open = this.list.findLastIndex((round) => this.isOpen(round));
    if (open < 0) return undefined;
    return this.round.isOver ? open : this.index;
  }

  play(move: CommandOf<G>): readonly EventOf<G>[] | string {
    const answer = this.round.play(move);
    if (typeof answer !== 'string') this.prune();
    return answer;
  }

  /** Starts another board, or the same one again. */
  begin(setup: G['setup']): void {
    const round = new Playthrough(this.round.rules, setup);
    if (this.attemptsAt(round).some(({ isAssisted }) => isAssisted)) round.markAssisted();
    this.list = this.list.toSpliced(++this.index, 0, round);
    this.prune();
  }

  /** Help had on a board stays with every attempt at it. */
  markAssisted(): void {
    for (const attempt of this.attemptsAt(this.round)) attempt.markAssisted();
  }

  undo(): void {
    if (this.round.position > 0) this.goBackTo(this.round.position - 1);
    else if (this.index > 0) this.index--;
  }

  redo(): readonly EventOf<G>[] {
    if (this.round.position < this.round.length) return this.round.advance();
    if (this.canRedo) this.index++;
    return [];
  }

  goBackTo(position: number): void {
    this.markAssisted();
    this.round.seek(position);
  }

  private attemptsAt({ setup }: Playthrough<G>): Playthrough<G>[] {
    return this.list.filter((round) => round.setup.board.join() === setup.board.join());
  }

  /** Begun, unfinished, and not given up for a later attempt at the same board. */
  private isOpen(round: Playthrough<G>): boolean {
    const latest = this.attemptsAt(round).findLast(({ length }) => length > 0);
    return !round.isOver && (round === latest || (round === this.round && round.length > 0));
  }

  /** Forgets the boards that were undone and the oldest ones, but never an unfinished game. */
  private prune(): void {
    const { round: current, index } = this;
    this.list = this.list.filter(
      (round, place) => (place <= index && place > index - MAX_ROUNDS) || this.isOpen(round),
    );
    this.index = this.list.indexOf(current);
  }
}
