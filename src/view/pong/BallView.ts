import { clamp } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import { Ball } from '../../model/pong/Ball.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { Seats } from './Seats.ts';
import { HOT } from './smash/SmashLook.ts';

interface Trail {
  readonly points: readonly Point[];
  /** That of the smash that the ball is flying from, or 0. */
  readonly weight: number;
}

/** Draws the balls. The faster one flies, the longer its trail and the hotter its glow. */
export class BallView {
  private static readonly TRAIL_TICKS = 14;
  private static readonly STEP = 6;
  /** Further than a ball is ever drawn to move in a tick. */
  private static readonly SAME_BALL_WITHIN = 60;
  /** The speeds at which the glow begins and is at its fullest. */
  private static readonly HOT = { from: 520, to: 1000 } as const;

  /** In the order of the balls. */
  private trails: Trail[] = [];

  /** `origin` is where the court's corner is on the screen. */
  constructor(private readonly origin: Point) {}

  /**
   * Remembers where the balls have been. A trail goes to the ball at its end, since a restored match has
   * new balls in the old places. A serve has no past, so nothing smears across it.
   */
  follow(balls: readonly Ball[]): void {
    this.trails = balls.map(({ previous }) => {
      const at = previous.plus(this.origin);
      const { points = [], weight = 0 } = this.trailAt(at) ?? {};
      return { points: [...points.slice(1 - BallView.TRAIL_TICKS), at], weight };
    });
  }

  /** A paddle has met the ball at `at`. A smash sets its trail alight, and any other hit puts it out. */
  strike(at: Point, weight: number): void {
    const struck = this.trailAt(at);
    if (!struck || (weight === 0 && struck.weight === 0)) return;
    this.trails[this.trails.indexOf(struck)] = { points: struck.points.slice(-1), weight };
  }

  forgetTrails(): void {
    this.trails = [];
  }

  /** The balls themselves come last, so that nothing hides one. */
  draw(painter: Painter, { match: { balls }, setup }: PongGame, blend: number): void {
    const { from, to } = BallView.HOT;
    const centreOf = (ball: Ball): Point =>
      ball.previous.toward(ball.position, blend).plus(this.origin);
    balls.forEach((ball, index) => {
      const colour = ball.lastHitBy ? new Seats(setup).colourOf(ball.lastHitBy) : COLOUR.muted;
      const heat = clamp((ball.speed - from) / (to - from), 0, 1);
      const { points = [], weight = 0 } = this.trails[index] ?? {};
      const path = [...points, centreOf(ball)];
      if (weight > 0) this.drawFlame(painter, path, weight);
      else this.drawTrail(painter, path, `${colour}60`);
      if (heat > 0) painter.faded(heat, () => painter.glow(centreOf(ball), 30, '#ffb347f0'));
    });
    for (const ball of balls) painter.disc(centreOf(ball), Ball.RADIUS, { fill: '#ffffff' });
  }

  /** An arrow ahead of each ball, for a player who is coming back to the match. */
  drawHeadings(painter: Painter, balls: readonly Ball[]): void {
    for (const { position, velocity, speed } of balls) {
      const along = velocity.times(1 / speed);
      const at = (ahead: number, aside = 0): Point =>
        position
          .plus(this.origin)
          .plus(along.times(ahead))
          .shifted(-along.y * aside, along.x * aside);
      painter.line([at(18), at(54)], COLOUR.text, 3);
      painter.polygon([at(68), at(52, 8), at(52, -8)], { fill: COLOUR.text });
    }
  }

  private trailAt(at: Point): Trail | undefined {
    const gapTo = ({ points }: Trail): number => (points.at(-1) as Point).distanceTo(at);
    return this.trails
      .filter((trail) => gapTo(trail) < BallView.SAME_BALL_WITHIN)
      .sort((a, b) => gapTo(a) - gapTo(b))[0];
  }

  /** Places at even steps back along a path, so that a trail is unbroken at any speed. */
  private placesAlong(path: readonly Point[], most: number): Point[] {
    const places: Point[] = [];
    let ahead = BallView.STEP;
    for (let index = path.length - 1; index > 0; index--) {
      const [from, to] = [path[index] as Point, path[index - 1] as Point];
      const gap = from.distanceTo(to);
      for (; ahead <= gap && places.length < most; ahead += BallView.STEP)
        places.push(from.toward(to, ahead / gap));
      ahead -= gap;
    }
    return places;
  }

  /** A heavier smash has a longer one. */
  private drawFlame(painter: Painter, path: readonly Point[], weight: number): void {
    const count = 10 + 20 * weight;
    this.placesAlong(path, count).forEach((place, index) => {
      const left = 1 - index / count;
      const fill = left > 0.7 ? `${HOT}b0` : left > 0.35 ? '#ff8a3390' : '#ff5a1f70';
      painter.disc(place, Math.round(2 * (3 + 5.5 * left)) / 2, { fill });
    });
  }

  /** Discs that shrink toward the tail. */
  private drawTrail(painter: Painter, path: readonly Point[], fill: string): void {
    this.placesAlong(path, BallView.TRAIL_TICKS).forEach((place, index, { length }) =>
      painter.disc(place, Ball.RADIUS - Math.ceil((10 * (index + 1)) / length) / 2, { fill }),
    );
  }
}
