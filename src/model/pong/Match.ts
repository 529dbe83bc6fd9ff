import type { Point } from '../Point.ts';
import { Random } from '../Random.ts';
import { Ball, type BallState } from './Ball.ts';
import { ticksIn } from '../time.ts';
import { Court, SIDES, type Side } from './Court.ts';
import type { Additions, Extra } from './Extra.ts';
import { Paddle, type PaddleCommand } from './Paddle.ts';
import { Player, type PlayerState, type Shot } from './Player.ts';
import { TUNING, type PongSetup } from './PongSetup.ts';

export type PongCommand = Readonly<Record<Side, PaddleCommand>>;

export type MatchEvent<A extends Additions> =
  | { readonly type: 'count' | 'serve' | 'wall'; readonly at: Point }
  | Readonly<{ type: 'hit' | 'glance' | 'point'; at: Point; side: Side }>
  | (Readonly<{ type: A['shot']; at: Point; side: Side }> & NonNullable<A['facts']>)
  | A['event'];

type Highlights = Record<'longestRally' | 'fastestBall', number>;

/** A rally, by the ticks of its serve and of its end. */
export type RallySpan = Readonly<Record<'from' | 'to', number>>;

export interface MatchState extends Readonly<Record<Side, PlayerState>> {
  readonly balls: readonly BallState[];
  /** The network's checksums cover these names, so they stay as they were released. */
  readonly field: object;
  readonly receiver: Side;
  readonly ticksToServe: number;
  readonly rally: number;
  readonly clock: Readonly<Match['clock']>;
  readonly highlights: Readonly<Highlights>;
  readonly random: number;
}

/** What is in plain view. */
export type Sight = Pick<Match, 'balls' | 'players' | 'extra'>;

/** The rules of a Pong match. It takes one command a paddle each tick, and cares not from whom. */
export class Match<A extends Additions = Additions> {
  static readonly POINTS_TO_WIN = 11;
  private static readonly COUNT_TICKS = ticksIn(0.5);
  static readonly COUNTDOWN_TICKS = 3 * Match.COUNT_TICKS;
  private static readonly MAX_SERVE_SLOPE = 0.3;

  readonly players: Readonly<Record<Side, Player>>;
  readonly pointsToWin: number;
  private readonly random: Random;
  #balls: readonly Ball[] = [];
  #receiver: Side;
  private ticksToServe = Match.COUNTDOWN_TICKS;
  #rally = 0;
  private clock = { now: 0, served: 0, bestHits: -1, best: undefined as RallySpan | undefined };
  #highlights: Highlights = { longestRally: 0, fastestBall: 0 };

  /** With no extras it is the plain game. */
  constructor(
    private readonly setup: PongSetup,
    readonly extras: readonly Extra<A>[] = [],
  ) {
    this.random = new Random(setup.seed, 'pong ball');
    this.pointsToWin = setup.points ?? Match.POINTS_TO_WIN;
    this.players = { left: new Player('left', setup), right: new Player('right', setup) };
    this.#receiver = this.random.pick(SIDES);
  }

  get balls(): readonly Ball[] {
    return this.#balls;
  }

  /** 3, 2 or 1 before a serve, and 0 during a rally. */
  get countdown(): number {
    return Math.ceil(this.ticksToServe / Match.COUNT_TICKS);
  }

  /** The side that the next serve goes to: whoever lost the latest point. */
  get receiver(): Side {
    return this.#receiver;
  }

  get winner(): Side | undefined {
    if (this.players.left.points === this.pointsToWin) return 'left';
    return this.players.right.points === this.pointsToWin ? 'right' : undefined;
  }

  /** The sides that one more point would make the winner. */
  get atMatchPoint(): Side[] {
    if (this.winner) return [];
    return SIDES.filter((side) => this.players[side].points === this.pointsToWin - 1);
  }

  /** The paddle hits since the latest serve. */
  get rally(): number {
    return this.#rally;
  }

  /** The finished rally with the most hits: the latest, if several have as many. */
  get bestRally(): RallySpan | undefined {
    return this.clock.best;
  }

  /** The most paddle hits between two serves, and the highest speed in pixels a second. */
  get highlights(): Readonly<Highlights> {
    return this.#highlights;
  }

  /** The extra of this class, if the match was handed one. */
  extra<E>(kind: new (...args: never[]) => E): E | undefined {
    return this.extras.find((extra) => extra instanceof kind) as E | undefined;
  }

  addBall(ball: Ball): void {
    this.#balls = [...this.#balls, ball];
  }

  /** Gives a paddle the length that the extras ask for. */
  fitPaddle(side: Side): void {
    const { paddle } = this.players[side];
    let length = paddle.usualLength;
    for (const extra of this.extras) length = extra.lengthOf?.(side, length) ?? length;
    paddle.resize(length);
  }

  save(): MatchState {
    const { balls, players, receiver, ticksToServe, rally } = this;
    return {
      balls: balls.map((ball) => ball.save()),
      left: this.extended(players.left.save(), (extra) => extra.saveSide?.('left', this)),
      right: this.extended(players.right.save(), (extra) => extra.saveSide?.('right', this)),
      field: this.extended({}, (extra) => extra.saveField?.()),
      receiver,
      ticksToServe,
      rally,
      clock: { ...this.clock },
      highlights: { ...this.#highlights },
      random: this.random.save(),
    };
  }

  restore(state: MatchState): void {
    this.#balls = state.balls.map((ball) => new Ball(ball));
    for (const side of SIDES) this.players[side].restore(state[side]);
    for (const extra of this.extras) {
      for (const side of SIDES) extra.restoreSide?.(side, state[side], this);
      extra.restoreField?.(state.field);
    }
    ({ receiver: this.#receiver, ticksToServe: this.ticksToServe, rally: this.#rally } = state);
    this.clock = { ...state.clock };
    this.#highlights = { ...state.highlights };
    this.random.restore(state.random);
  }

  /** Plays one tick of a match that has no winner yet. */
  step(command: PongCommand): MatchEvent<A>[] {
    const events: MatchEvent<A>[] = [];
    this.clock.now++;
    const carried = SIDES.map((side) => this.players[side].heldBall);
    for (const side of SIDES) this.steer(side, command[side], events);
    if (this.ticksToServe > 0) return this.countDown();

    for (const extra of this.extras) extra.age?.();
    for (const side of SIDES) this.fitPaddle(side);
    for (const ball of this.#balls) {
      if (!carried.includes(ball)) this.move(ball, events);
    }
    // One at a time, so that two balls leaving together cannot take the score past the end.
    for (const ball of this.#balls) {
      if (ball.isOut && !this.winner) events.push(this.awardPoint(ball));
    }
    return events;
  }

  private steer(side: Side, command: PaddleCommand, events: MatchEvent<A>[]): void {
    let pace = 1;
    for (const extra of this.extras) pace *= extra.pace?.(side, command, this) ?? 1;
    this.players[side].paddle.steer(command.aim, pace);
    for (const extra of this.extras) note(events, extra.steered?.(side, command, this));
  }

  private countDown(): MatchEvent<A>[] {
    const at = Court.CENTRE;
    if (this.ticksToServe-- % Match.COUNT_TICKS === 0) return [{ type: 'count', at }];
    if (this.ticksToServe > 0) return [];
    const slope = this.random.between(0.08, Match.MAX_SERVE_SLOPE) * this.random.pick([-1, 1]);
    const speed = TUNING[this.setup.difficulty].serveSpeed;
    this.#balls = [new Ball({ position: at, heading: this.#receiver, slope, speed })];
    this.#rally = 0;
    this.clock.served = this.clock.now;
    return [{ type: 'serve', at }];
  }

  private move(ball: Ball, events: MatchEvent<A>[]): void {
    ball.fly();
    if (ball.bounceOffWalls(this.random)) events.push({ type: 'wall', at: ball.position });
    for (const extra of this.extras) note(events, extra.deflect?.(ball, this.random, this));
    this.meetPaddle(ball, events);
    this.#highlights.longestRally = Math.max(this.#highlights.longestRally, this.rally);
    this.#highlights.fastestBall = Math.max(this.#highlights.fastestBall, ball.speed);
    for (const extra of this.extras) note(events, extra.moved?.(ball, this));
  }

  /** A ball that is touched is moved clear sideways, so it cannot stick in the paddle or be crushed against a wall. */
  private meetPaddle(ball: Ball, events: MatchEvent<A>[]): void {
    const side = ball.heading;
    const player = this.players[side];
    const contact = player.contactWith(ball);
    if (contact === 'miss') {
      for (const extra of this.extras) note(events, extra.missed?.(ball));
    } else if (contact === 'glance') {
      ball.glance(Paddle.THICKNESS, player.offsetOf(ball) > 0);
      events.push({ type: 'glance', at: ball.position, side });
    } else if (contact === 'hit') {
      let shot: Shot<A['shot']> = player.shotAt(ball);
      for (const extra of this.extras) shot = extra.shape?.(shot, ball, this) ?? shot;
      const { slope, speed, ...told } = shot;
      ball.returnWith(slope, speed);
      for (const extra of this.extras) extra.returned?.(side, shot, ball, this);
      this.#rally++;
      events.push({ ...told, at: ball.position, side });
    }
  }

  private awardPoint(ball: Ball): MatchEvent<A> {
    const side = Court.opposite(ball.heading);
    this.players[side].winPoint();
    this.#receiver = ball.heading;
    this.#balls = this.#balls.filter((other) => other !== ball);
    for (const extra of this.extras) extra.scored?.(this);
    if (this.#balls.length === 0 && !this.winner) this.ticksToServe = Match.COUNTDOWN_TICKS;
    if (this.#balls.length === 0 || this.winner) this.endRally();
    return { type: 'point', at: ball.position, side };
  }

  private endRally(): void {
    const { now, served, bestHits } = this.clock;
    if (this.#rally >= bestHits)
      this.clock = { now, served, bestHits: this.#rally, best: { from: served, to: now } };
  }

  private extended<S extends object>(state: S, more: (extra: Extra<A>) => object | undefined): S {
    for (const extra of this.extras) Object.assign(state, more(extra));
    return state;
  }
}

function note<E>(events: E[], event: E | undefined): void {
  if (event) events.push(event);
}
