import { CommandLog, type Run } from './CommandLog.ts';
import { Failure } from './Failure.ts';
import type { CommandOf, EventOf, Game, Refusal, Rules } from './Game.ts';
import type { Job } from './Job.ts';

/**
 * A game as its setup and its commands, with a place among those commands. Undo, redo, review,
 * saves and replays are all this one thing: going back replays the commands from the start, so no
 * game needs to know how to reverse itself, and random choices come out the same.
 */
export class Playthrough<G extends Game = Game> {
  private readonly log: CommandLog;
  private current: G;
  private applied = 0;
  private helped = false;

  /** Starts before the first of `runs`. */
  constructor(
    readonly rules: Rules<G>,
    readonly setup: G['setup'],
    runs: Iterable<Run> = [],
  ) {
    this.log = new CommandLog(runs);
    this.current = rules.start(setup);
  }

  get game(): G {
    return this.current;
  }

  /** How many commands have been applied. */
  get position(): number {
    return this.applied;
  }

  /** How many commands there are, undone ones included. */
  get length(): number {
    return this.log.length;
  }

  get isOver(): boolean {
    return this.current.outcome !== 'unfinished';
  }

  /** Whether a hint, undo or review was used. */
  get isAssisted(): boolean {
    return this.helped;
  }

  markAssisted(): void {
    this.helped = true;
  }

  /** The commands as they stand now, undone ones included. */
  runs(): Iterable<Run> {
    return this.log.copy();
  }

  /** A separate playthrough of the commands applied so far, placed at its start. */
  copy(): Playthrough<G> {
    const copy = new Playthrough(this.rules, this.setup, this.runs());
    copy.log.truncate(this.applied);
    return copy;
  }

  /** Gives a new command. If the game accepts it, it replaces any that were undone. */
  play(command: CommandOf<G>): readonly EventOf<G>[] | Refusal {
    const answer = this.current.apply(command);
    if (typeof answer !== 'string') {
      this.log.truncate(this.applied++);
      this.log.append(this.rules.encode(command));
    }
    return answer;
  }

  commandAt(index: number): CommandOf<G> {
    const command = this.rules.decode(this.log.at(index));
    if (command === undefined)
      throw Failure.badInput(`command ${index + 1} is not a command of this game`);
    return command;
  }

  /** Applies the next logged command. There must be one. */
  advance(): readonly EventOf<G>[] {
    const events = this.applyLogged(this.current, this.applied);
    this.applied++;
    return events;
  }

  /** Going back builds the position aside, so that a save made meanwhile still gets a real one. */
  *seek(position: number): Job<void> {
    if (position < this.applied) {
      const game = this.rules.start(this.setup);
      for (let index = 0; index < position; index++) {
        this.applyLogged(game, index);
        yield;
      }
      this.current = game;
      this.applied = position;
    }
    while (this.applied < Math.min(position, this.length)) {
      if (this.current.prepare) yield* this.current.prepare(this.commandAt(this.applied));
      this.advance();
      yield;
    }
  }

  private applyLogged(game: G, index: number): readonly EventOf<G>[] {
    const answer = game.apply(this.commandAt(index));
    if (typeof answer !== 'string') return answer;
    throw Failure.because(`the rules refuse command ${index + 1} (${answer})`);
  }
}
