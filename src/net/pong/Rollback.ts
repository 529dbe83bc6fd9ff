import { Playthrough } from '../../model/Playthrough.ts';
import type { PongCommand } from '../../model/pong/Match.ts';
import type { PaddleCommand } from '../../model/pong/Paddle.ts';
import { PongGame, type PongEvent } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import type { Rules } from '../../model/Rules.ts';
import { Announcer } from './Announcer.ts';
import { Checksums } from './Checksums.ts';
import { CommandQueue } from './CommandQueue.ts';
import { Protocol, type CommandCode, type Update } from './Protocol.ts';
import { Smoother } from './Smoother.ts';

/** The part of an update that is about the match. */
export type Exchange = Pick<Update, 'received' | 'first' | 'commands' | 'checksum'>;

/**
 * One side of a match whose other paddle's commands arrive late. It plays the match twice over: the
 * confirmed one has only ticks for which both commands are known, and the predicted one runs on to the
 * present by guessing that the other player keeps doing the same. When a guess proves wrong, the
 * prediction is restored from the confirmed match and played forward again.
 */
export class Rollback {
  /** The furthest that it guesses ahead: one second. */
  static readonly MAX_AHEAD = 120;

  readonly confirmed: Playthrough<PongGame>;
  readonly checksums = new Checksums();
  private readonly predicted: PongGame;
  private readonly smoother: Smoother;
  private readonly announcer = new Announcer();
  private readonly local = new CommandQueue();
  private readonly remote = new CommandQueue();
  /** The other paddle's command as the prediction has it, for each tick that is not confirmed. */
  private assumed: CommandCode[] = [];
  private guess = Protocol.codeOf(PongGame.IDLE.left);
  private acknowledged = 0;
  #depth = 0;

  constructor(rules: Rules<PongGame>, setup: PongSetup) {
    this.confirmed = new Playthrough(rules, setup);
    this.predicted = new PongGame(setup);
    this.smoother = new Smoother(this.predicted, this.confirmed.game);
    this.checksums.follow(this.confirmed);
  }

  /** The game to draw. */
  get shown(): PongGame {
    return this.smoother.shown;
  }

  /** How many ticks were played again in the latest tick. */
  get depth(): number {
    return this.#depth;
  }

  /** False while it has run as far ahead of the other side as it may. */
  get canAdvance(): boolean {
    const { local, remote, acknowledged } = this;
    return (
      local.length - remote.length < Rollback.MAX_AHEAD &&
      local.length - acknowledged < Protocol.MAX_COMMANDS
    );
  }

  get progress(): Exchange {
    return {
      received: this.remote.length,
      first: this.acknowledged,
      commands: this.local.from(this.acknowledged),
      checksum: this.checksums.latest,
    };
  }

  /** An honest peer leaves no gap, and cannot be further ahead than it may guess. The rest is ignored. */
  receive({ received, first, commands, checksum }: Exchange): void {
    const { local, remote } = this;
    if (received <= local.length) this.acknowledged = Math.max(this.acknowledged, received);
    const end = Math.min(first + commands.length, local.length + Rollback.MAX_AHEAD);
    while (remote.length >= first && remote.length < end) {
      const code = commands[remote.length - first] as CommandCode;
      remote.push(code);
      // A button that is not held is pressed for one tick.
      this.guess = this.predicted.isButtonHeld
        ? code
        : Protocol.codeOf({ ...Protocol.commandOf(code), button: false });
    }
    this.checksums.compare(checksum);
  }

  /** Takes in what has arrived, and plays one tick if there is a command. Gives the events to show. */
  tick(command: PaddleCommand | undefined): PongEvent[] {
    this.#depth = 0;
    const events = this.confirm();
    if (command) {
      this.local.push(Protocol.codeOf(command));
      events.push(...this.predict(this.local.length - 1), ...this.confirm());
    }
    this.smoother.tick(command !== undefined);
    return events;
  }

  private confirm(): PongEvent[] {
    const { confirmed, local, remote, announcer } = this;
    const events: PongEvent[] = [];
    let wrongFrom: number | undefined;
    while (confirmed.position < Math.min(local.length, remote.length) && !confirmed.isOver) {
      const tick = confirmed.position;
      const theirs = remote.at(tick) as CommandCode;
      if (theirs !== this.assumed.shift() && wrongFrom === undefined)
        announcer.rollBackTo((wrongFrom = tick));
      const happened = confirmed.play(this.commandAt(tick, theirs)) as readonly PongEvent[];
      if (wrongFrom !== undefined) events.push(...announcer.sift(tick, happened));
      events.push(...happened.filter(Announcer.isDecisive));
      this.checksums.follow(confirmed);
    }
    if (wrongFrom !== undefined) events.push(...this.replay(wrongFrom));
    announcer.forgetBefore(confirmed.position);
    remote.dropBefore(confirmed.position);
    local.dropBefore(Math.min(confirmed.position, this.acknowledged));
    return events;
  }

  private replay(wrongFrom: number): PongEvent[] {
    const events: PongEvent[] = [];
    this.predicted.restore(this.confirmed.game.save());
    this.assumed = [];
    for (let tick = this.confirmed.position; tick < this.local.length; tick++)
      events.push(...this.predict(tick));
    this.#depth = this.local.length - wrongFrom;
    this.smoother.absorb();
    return events;
  }

  private predict(tick: number): PongEvent[] {
    const theirs = this.remote.at(tick) ?? this.guess;
    this.assumed.push(theirs);
    const events = this.predicted.apply(this.commandAt(tick, theirs));
    // A prediction that has ended the match stands still until it is confirmed or corrected.
    return typeof events === 'string' ? [] : this.announcer.sift(tick, events);
  }

  /** A packet names no side, so a peer can steer only the paddle that is not ours. */
  private commandAt(tick: number, theirs: CommandCode): PongCommand {
    const own = Protocol.commandOf(this.local.at(tick) as CommandCode);
    const other = Protocol.commandOf(theirs);
    return this.confirmed.setup.side === 'left'
      ? { left: own, right: other }
      : { left: other, right: own };
  }
}
