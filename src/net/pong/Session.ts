import type { Choices } from '../../model/Options.ts';
import { Match } from '../../model/pong/Match.ts';
import type { PaddleCommand } from '../../model/pong/Paddle.ts';
import type { PongEvent, PongGame } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import { Random } from '../../model/Random.ts';
import type { Rules } from '../../model/Rules.ts';
import type { Arrival, Connection, JoinFailure } from './Connection.ts';
import { LineMeter } from './LineMeter.ts';
import { Pacer } from './Pacer.ts';
import type { Farewell, Update } from './Protocol.ts';
import { Readiness } from './Readiness.ts';
import { Rollback } from './Rollback.ts';

/** `meeting` is until both are ready. `held` is a wait for a silent peer. `over` is a finished match, and `ended` a closed line. */
export type Phase = 'meeting' | 'playing' | 'paused' | 'resuming' | 'held' | 'over' | 'ended';

/** Two players who have met, until they part: their matches, pauses and silences. It is told the time. */
export class Session {
  static readonly GIVE_UP_MS = 30_000;
  private static readonly HOLD_MS = 500;
  private static readonly SEND_EVERY_MS = 1000 / 60;
  /** Nothing answers a goodbye, so it is said several times. */
  private static readonly GOODBYES = 5;

  #line: LineMeter;
  #match: Rollback;
  #ending: Farewell | JoinFailure | undefined;
  #ticksToResume = 0;
  #rematch = { ours: false, theirs: false };
  private readonly start = new Readiness();
  private pacer = new Pacer();
  private round = 0;
  private pauses = 0;
  #isSilent = false;
  /** Whether the other side is known to have begun this round. */
  private hasBegun = false;
  private sendAt = 0;
  private sent: Update | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly rules: Rules<PongGame>,
    private setup: PongSetup,
    now: number,
    /** Whether this player is ready for the first match without being asked. */
    private readonly isEager = true,
  ) {
    this.start.reset(isEager);
    this.#match = new Rollback(rules, setup);
    this.#line = new LineMeter(now);
  }

  /** A new object for each guest. */
  get line(): LineMeter {
    return this.#line;
  }

  /** A new object for each rematch. */
  get match(): Rollback {
    return this.#match;
  }

  get ending(): Farewell | JoinFailure | undefined {
    return this.#ending;
  }

  get isSilent(): boolean {
    return this.#isSilent;
  }

  get ticksToResume(): number {
    return this.#ticksToResume;
  }

  /** Who has asked for one. */
  get rematch(): Readonly<Record<'ours' | 'theirs', boolean>> {
    return this.#rematch;
  }

  get readiness(): Pick<Readiness, 'ours' | 'theirs' | 'isAway'> {
    return this.start;
  }

  /** Only between matches, and not once this side has asked to play the same again. */
  get canChangeRules(): boolean {
    return !!this.connection.changeRules && this.phase === 'over' && !this.#rematch.ours;
  }

  /** Two rounds on, so that the guest cannot take it for a rematch. */
  changeRules(choices: Choices): void {
    if (this.canChangeRules) this.connection.changeRules?.(choices, this.round + 2);
  }

  get phase(): Phase {
    if (this.#ending) return 'ended';
    if (!this.start.isOver) return 'meeting';
    if (this.#match.confirmed.isOver) return 'over';
    if (this.pauses % 2 === 1) return 'paused';
    if (this.#isSilent) return 'held';
    return this.#ticksToResume > 0 ? 'resuming' : 'playing';
  }

  pause(): void {
    if (this.pauses % 2 === 0) this.countPauses(this.pauses + 1);
  }

  resume(): void {
    if (this.pauses % 2 === 1) this.countPauses(this.pauses + 1);
  }

  askForRematch(): void {
    if (this.phase === 'over') this.#rematch.ours = true;
  }

  leave(now: number): void {
    this.end('left', now);
  }

  /** `steer` is asked for the paddle's command only if the match moves on. Gives the events to show. */
  tick(now: number, steer: () => PaddleCommand): PongEvent[] {
    if (this.#ending) return [];
    const arrivals = this.connection.poll(now);
    const { setup = this.setup } = this.connection;
    if (setup !== this.setup) this.beginWith(setup, now);
    this.line.tick(now);
    for (const arrival of arrivals) this.read(arrival);
    if (this.#rematch.ours && this.#rematch.theirs) this.beginRematch();
    this.followSilence(now);
    if (!this.start.isOver && this.start.settle()) this.resume();
    if (this.phase === 'resuming') this.#ticksToResume--;

    const { match } = this;
    const moves =
      this.phase === 'playing' && this.hasBegun && match.canAdvance && !this.pacer.shouldWait();
    // This comes before any ending, because a goodbye may bring the match's last commands.
    const events = match.tick(moves ? steer() : undefined);
    const ending = match.checksums.disagree
      ? 'mismatch'
      : (arrivals.at(-1)?.update.farewell ?? this.connection.failure);
    if (ending) this.end(ending, now);
    else if (this.line.silence(now) > Session.GIVE_UP_MS) this.end('lost', now);
    return events;
  }

  /** Called after each frame's ticks. It sends at most 60 packets a second, whatever the frame rate. */
  flush(now: number): void {
    const { SEND_EVERY_MS } = Session;
    if (this.#ending || now < this.sendAt - SEND_EVERY_MS / 2) return;
    this.sendAt = Math.max(this.sendAt, now - SEND_EVERY_MS / 2) + SEND_EVERY_MS;
    this.send(now, undefined);
  }

  private read(arrival: Arrival): void {
    const { update } = arrival;
    this.line.hear(arrival);
    if (update.round === this.round + 1 && this.#rematch.ours) this.beginRematch();
    if (update.round !== this.round) return;
    this.hasBegun = true;
    const hasStarted = update.first + update.commands.length > 0;
    this.start.hear(update.wantsRematch, hasStarted);
    this.#rematch.theirs = update.wantsRematch && hasStarted;
    this.#match.receive(update);
    if (update.pauses > this.pauses) this.countPauses(update.pauses);
    if (this.sent && this.phase === 'playing') this.pacer.compare(this.sent, update);
  }

  /** Both sides count down before they carry on, which a pause that is over at once brings about. */
  private followSilence(now: number): void {
    const isSilent = this.line.silence(now) > Session.HOLD_MS;
    if (this.#isSilent && !isSilent && this.pauses % 2 === 0) this.countPauses(this.pauses + 2);
    this.#isSilent = isSilent;
  }

  private countPauses(pauses: number): void {
    this.pauses = pauses;
    this.#ticksToResume = Match.COUNTDOWN_TICKS;
  }

  /** For a new guest, whose rounds begin at 0, or for new rules. */
  private beginWith(setup: PongSetup, now: number): void {
    const { round } = this.connection;
    this.setup = setup;
    if (round === 0) [this.#line, this.#isSilent] = [new LineMeter(now), false];
    this.begin(setup, round, round === 0 && this.isEager);
  }

  private beginRematch(): void {
    const { setup } = this.#match.confirmed;
    this.begin({ ...setup, seed: Random.seedAfter(setup.seed) }, this.round + 1, true);
  }

  private begin(setup: PongSetup, round: number, isReady: boolean): void {
    this.start.reset(isReady);
    this.#match = new Rollback(this.rules, setup);
    this.#rematch = { ours: false, theirs: false };
    this.pacer = new Pacer();
    this.round = round;
    this.pauses = this.#ticksToResume = 0;
    this.hasBegun = false;
    this.sent = undefined;
  }

  private end(ending: Farewell | JoinFailure, now: number): void {
    if (this.#ending) return;
    this.#ending = ending;
    const farewell = ending === 'mismatch' || ending === 'lost' ? ending : 'left';
    for (let said = 0; said < Session.GOODBYES; said++) this.send(now, farewell);
    this.connection.transport.close();
  }

  private send(now: number, farewell: Farewell | undefined): void {
    const { round, pauses } = this;
    const { progress } = this.#match;
    // Until its first command, the flag for a rematch says that this side is ready.
    const wantsRematch =
      progress.first + progress.commands.length > 0 ? this.#rematch.ours : this.start.isOffered;
    this.sent = {
      type: 'update',
      round,
      pauses,
      farewell,
      wantsRematch,
      ...progress,
      ...this.line.stamps(now),
    };
    this.connection.send(this.sent);
  }
}
