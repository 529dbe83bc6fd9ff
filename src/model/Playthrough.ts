import { CommandLog, type Run } from './CommandLog.ts';
import { Failure } from './Failure.ts';
import type { CommandOf, EventOf, Game, Memo, RefusalOf } from './Game.ts';
import type { Job } from './Job.ts';
import type { Rules } from './Rules.ts';
import { ticksIn } from './time.ts';

/** What a playthrough that was begun earlier carries over. */
export interface Past {
  readonly commands?: Iterable<Run>;
  /** The version of the rules that it was begun under. */
  readonly version?: number;
  readonly memo?: Memo;
  readonly midTurn?: readonly number[];
}

/**
 * A game as its setup and its commands, with a place among those commands. Undo, redo, review,
 * saves and replays are all this one thing. Going back restores an earlier state of the game and
 * plays on from there, so no game needs to know how to reverse itself.
 */
export class Playthrough<G extends Game = Game> {
  /** Past this many, every second one is dropped. */
  private static readonly MAX_CHECKPOINTS = 512;

  readonly game: G;
  readonly version: number;
  readonly memo: Memo;
  private readonly log: CommandLog;
  /** The game's state at every `spacing`th position reached so far. */
  private checkpoints: unknown[];
  private spacing: number;
  #midTurn: readonly number[];
  #position = 0;
  #isAssisted = false;

  /** Starts before the first command. */
  constructor(
    readonly rules: Rules<G>,
    readonly setup: G['setup'],
    { commands, version = rules.version, memo = new Map(), midTurn = [] }: Past = {},
  ) {
    this.log = new CommandLog(commands);
    this.#midTurn = midTurn;
    this.version = version;
    this.memo = memo;
    this.game = rules.start(setup, memo, version);
    this.checkpoints = [this.game.save()];
    // A tick is quicker to play again than to copy.
    this.spacing = rules.hasSpeed ? ticksIn(0.25) : 1;
  }

  /** How many commands have been applied. */
  get position(): number {
    return this.#position;
  }

  /** How many commands there are, undone ones included. */
  get length(): number {
    return this.log.length;
  }

  /** The positions in the middle of a turn of several commands, such as a walk. */
  get midTurn(): readonly number[] {
    return this.#midTurn;
  }

  get isOver(): boolean {
    return this.game.outcome !== 'unfinished';
  }

  /** Whether the player had help with it. */
  get isAssisted(): boolean {
    return this.#isAssisted;
  }

  markAssisted(): void {
    this.#isAssisted = true;
  }

  /** The commands as they stand now, undone ones included. */
  runs(): Iterable<Run> {
    return this.log.copy();
  }

  /** A separate playthrough of the commands applied so far, placed at its start. */
  copy(): Playthrough<G> {
    const { version, memo } = this;
    const copy = new Playthrough(this.rules, this.setup, { commands: this.log, version, memo });
    copy.checkpoints = [...this.checkpoints];
    copy.spacing = this.spacing;
    copy.forgetAfter(this.#position);
    return copy;
  }

  /** Another try from the same start. */
  restarted(): Playthrough<G> {
    return new Playthrough(this.rules, this.setup, { version: this.version, memo: this.memo });
  }

  /** Where Undo leads, for -1, or Redo, for 1: past the whole of a turn. */
  stopAfter(step: -1 | 1): number {
    let position = this.#position + step;
    while (this.#midTurn.includes(position)) position += step;
    return position;
  }

  /**
   * Gives a new command. If the game accepts it, it replaces any that were undone. One that `isJoined`
   * is part of the same turn as the command before.
   */
  play(command: CommandOf<G>, isJoined = false): readonly EventOf<G>[] | RefusalOf<G> {
    const answer = this.game.apply(command);
    if (typeof answer === 'string') return answer as RefusalOf<G>;
    this.forgetAfter(this.#position);
    if (isJoined) this.#midTurn = [...this.#midTurn, this.#position];
    this.log.append(this.rules.encode(command));
    this.moveOn();
    return answer;
  }

  commands(): CommandOf<G>[] {
    return Array.from({ length: this.length }, (_, position) => this.commandAt(position));
  }

  commandAt(index: number): CommandOf<G> {
    const command = this.rules.decode(this.log.at(index));
    if (command === undefined)
      throw Failure.badInput({ reason: 'unknown-command', number: index + 1 });
    return command;
  }

  /** Applies the next logged command. There must be one. */
  advance(): readonly EventOf<G>[] {
    const answer = this.game.apply(this.commandAt(this.#position));
    if (typeof answer === 'string')
      throw Failure.because({
        reason: 'refused-command',
        number: this.#position + 1,
        refusal: answer,
      });
    this.moveOn();
    return answer;
  }

  /** Plays to the last command in slices. After that, `seek` is quick to any position. */
  *load(): Job<void> {
    while (this.#position < this.length) {
      if (this.game.prepare) yield* this.game.prepare(this.commandAt(this.#position));
      this.advance();
      yield;
    }
  }

  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.length));
    const nearest = Math.min(Math.floor(target / this.spacing), this.checkpoints.length - 1);
    if (target < this.#position || nearest * this.spacing > this.#position) {
      this.game.restore(this.checkpoints[nearest]);
      this.#position = nearest * this.spacing;
    }
    while (this.#position < target) this.advance();
  }

  private moveOn(): void {
    if (++this.#position !== this.checkpoints.length * this.spacing) return;
    if (this.checkpoints.push(this.game.save()) <= Playthrough.MAX_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }

  private forgetAfter(position: number): void {
    if (position >= this.length) return;
    this.#midTurn = this.#midTurn.filter((join) => join < position);
    this.log.truncate(position);
    this.checkpoints.splice(Math.floor(position / this.spacing) + 1);
  }
}
