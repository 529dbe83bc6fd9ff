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

  get playthrough(): Playthrough<G> {
    return this.list[this.index] as Playthrough<G>;
  }

  get canUndo(): boolean {
    return this.playthrough.position > 0 || this.index > 0;
  }

  get canRedo(): boolean {
    return this.playthrough.position < this.playthrough.length || this.index < this.list.length - 1;
  }

  /** The round that Continue should open, if any here is unfinished. */
  get resumeAt(): number | undefined {
    const open = this.list.findLastIndex((playthrough) => this.isOpen(playthrough));
    if (open < 0) return undefined;
    return this.playthrough.isOver ? open : this.index;
  }

  play(move: CommandOf<G>): readonly EventOf<G>[] | string {
    const answer = this.playthrough.play(move);
    if (typeof answer !== 'string') this.prune();
    return answer;
  }

  /** Starts another board, or the same one again. */
  begin(setup: G['setup']): void {
    const playthrough = new Playthrough(this.playthrough.rules, setup);
    if (this.attemptsAt(playthrough).some(({ isAssisted }) => isAssisted))
      playthrough.markAssisted();
    this.list = this.list.toSpliced(++this.index, 0, playthrough);
    this.prune();
  }

  /** Help had on a board stays with every attempt at it. */
  markAssisted(): void {
    for (const attempt of this.attemptsAt(this.playthrough)) attempt.markAssisted();
  }

  undo(): void {
    if (this.playthrough.position > 0) this.goBackTo(this.playthrough.position - 1);
    else if (this.index > 0) this.index--;
  }

  redo(): readonly EventOf<G>[] {
    if (this.playthrough.position < this.playthrough.length) return this.playthrough.advance();
    if (this.canRedo) this.index++;
    return [];
  }

  goBackTo(position: number): void {
    this.markAssisted();
    this.playthrough.seek(position);
  }

  private attemptsAt({ setup }: Playthrough<G>): Playthrough<G>[] {
    return this.list.filter((playthrough) => playthrough.setup.board.join() === setup.board.join());
  }

  /** Begun, unfinished, and not given up for a later attempt at the same board. */
  private isOpen(playthrough: Playthrough<G>): boolean {
    const latest = this.attemptsAt(playthrough).findLast(({ length }) => length > 0);
    return (
      !playthrough.isOver &&
      (playthrough === latest || (playthrough === this.playthrough && playthrough.length > 0))
    );
  }

  /** Forgets the boards that were undone and the oldest ones, but never an unfinished game. */
  private prune(): void {
    const { playthrough: current, index } = this;
    this.list = this.list.filter(
      (playthrough, place) =>
        (place <= index && place > index - MAX_ROUNDS) || this.isOpen(playthrough),
    );
    this.index = this.list.indexOf(current);
  }
}
