import type { Point } from '../Point.ts';
import { Random } from '../Random.ts';
import { Ball, type BallState } from './Ball.ts';
import { ticksIn } from '../time.ts';
import { Court, SIDES, type Side } from './Court.ts';
import { CourtItems, type CourtItemsState, type PickupKind } from './powerups/Pickups.ts';
import type { PaddleCommand } from './Paddle.ts';
import { Player, type PlayerState } from './Player.ts';
import { TUNING, type PongSetup } from './PongSetup.ts';

export type PongCommand = Readonly<Record<Side, PaddleCommand>>;

export type MatchEvent =
  | { readonly type: 'count' | 'serve' | 'wall' | 'obstacle'; readonly at: Point }
  | {
      readonly type: 'hit' | 'smash' | 'caught' | 'released' | 'glance' | 'net' | 'point';
      readonly at: Point;
      readonly side: Side;
    }
  | { readonly type: 'pickup'; readonly at: Point; readonly side: Side; readonly kind: PickupKind };

type Highlights = Record<'longestRally' | 'fastestBall', number>;

/** A rally, by the ticks of its serve and of its end. */
export type RallySpan = Readonly<Record<'from' | 'to', number>>;

export interface MatchState extends Readonly<Record<Side, PlayerState>> {
  readonly balls: readonly BallState[];
  /** The network's checksums cover these names, so they stay as they were released. */
  readonly field: CourtItemsState;
  readonly receiver: Side;
  readonly ticksToServe: number;
  readonly rally: number;
  readonly clock: Readonly<Match['clock']>;
  readonly highlights: Readonly<Highlights>;
  readonly random: number;
}

/** What is in plain view. */
export type Sight = Pick<Match, 'balls' | 'players' | 'items'>;

/** The rules of a Pong match. It takes one command a paddle each tick, and cares not from whom. */
export class Match {
  static readonly POINTS_TO_WIN = 11;
  private static readonly COUNT_TICKS = ticksIn(0.5);
  private static readonly MAX_BALLS = 3;
  static readonly COUNTDOWN_TICKS = 3 * Match.COUNT_TICKS;
  private static readonly MAX_SERVE_SLOPE = 0.3;

  readonly players: Readonly<Record<Side, Player>>;
  readonly items: CourtItems;
  readonly pointsToWin: number;
  private readonly random: Random;
  #balls: readonly Ball[] = [];
  #receiver: Side;
  private ticksToServe = Match.COUNTDOWN_TICKS;
  #rally = 0;
  private clock = { now: 0, served: 0, bestHits: -1, best: undefined as RallySpan | undefined };
  #highlights: Highlights = { longestRally: 0, fastestBall: 0 };

  constructor(private readonly setup: PongSetup) {
    this.random = new Random(setup.seed, 'pong ball');
    this.items = new CourtItems(setup);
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
    return SIDES.find((side) => this.players[side].points === this.pointsToWin);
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

  save(): MatchState {
    const { balls, players, receiver, ticksToServe, rally } = this;
    return {
      balls: balls.map((ball) => ball.save()),
      left: players.left.save(balls),
      right: players.right.save(balls),
      field: this.items.save(),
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
    for (const side of SIDES) this.players[side].restore(state[side], this.#balls);
    this.items.restore(state.field);
    ({ receiver: this.#receiver, ticksToServe: this.ticksToServe, rally: this.#rally } = state);
    this.clock = { ...state.clock };
    this.#highlights = { ...state.highlights };
    this.random.restore(state.random);
  }

  /** Plays one tick of a match that has no winner yet. */
  step(command: PongCommand): MatchEvent[] {
    const events: MatchEvent[] = [];
    this.clock.now++;
    const carried = SIDES.map((side) => this.players[side].heldBall);
    for (const side of SIDES) {
      const released = this.players[side].obey(command[side]);
      if (released) events.push({ type: 'released', at: released.position, side });
    }
    if (this.ticksToServe > 0) return this.countDown();

    this.items.age();
    for (const side of SIDES) this.players[side].age();
    for (const ball of this.#balls) {
      if (!carried.includes(ball)) this.move(ball, events);
    }
    // One at a time, so that two balls leaving together cannot take the score past the end.
    for (const ball of this.#balls) {
      if (ball.isOut && !this.winner) events.push(this.awardPoint(ball));
    }
    return events;
  }

  private countDown(): MatchEvent[] {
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

  private move(ball: Ball, events: MatchEvent[]): void {
    ball.fly();
    if (ball.bounceOffWalls(this.random)) events.push({ type: 'wall', at: ball.position });
    if (this.items.obstacles.some((block) => ball.bounceOffBlock(block, this.random))) {
      events.push({ type: 'obstacle', at: ball.position });
    }

    const side = ball.heading;
    const { speedGain, topSpeed } = TUNING[this.setup.difficulty];
    const contact = this.players[side].meet(ball, Math.min(topSpeed, ball.speed + speedGain));
    if (contact) events.push({ type: contact, at: ball.position, side });
    if (contact === 'hit' || contact === 'smash' || contact === 'caught') this.#rally++;
    this.#highlights.longestRally = Math.max(this.#highlights.longestRally, this.rally);
    this.#highlights.fastestBall = Math.max(this.#highlights.fastestBall, ball.speed);

    if (ball.lastHitBy) this.collectPickup(ball, ball.lastHitBy, events);
  }

  private collectPickup(ball: Ball, side: Side, events: MatchEvent[]): void {
    const pickup = this.items.collect(ball);
    if (!pickup) return;
    if (pickup.kind !== 'multi') this.players[side].grant(pickup.kind);
    else if (this.#balls.length < Match.MAX_BALLS) this.#balls = [...this.#balls, ball.split()];
    events.push({ type: 'pickup', at: pickup.position, side, kind: pickup.kind });
  }

  private awardPoint(ball: Ball): MatchEvent {
    const side = Court.opposite(ball.heading);
    this.players[side].winPoint();
    this.#receiver = ball.heading;
    for (const one of SIDES) this.players[one].stance?.rest();
    this.#balls = this.#balls.filter((other) => other !== ball);
    if (this.#balls.length === 0 && !this.winner) this.ticksToServe = Match.COUNTDOWN_TICKS;
    if (this.#balls.length === 0 || this.winner) this.endRally();
    return { type: 'point', at: ball.position, side };
  }

  private endRally(): void {
    const { now, served, bestHits } = this.clock;
    if (this.#rally >= bestHits)
      this.clock = { now, served, bestHits: this.#rally, best: { from: served, to: now } };
  }
}
