import { clamp } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import { Ball } from '../../model/pong/Ball.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { Seats } from './Seats.ts';

/** Draws the balls. The faster one flies, the longer its trail and the hotter its glow. */
export class BallView {
  private static readonly TRAIL_TICKS = 14;
  /** Further than a ball is ever drawn to move in a tick. */
  private static readonly SAME_BALL_WITHIN = 60;
  /** The speeds at which the glow begins and is at its fullest. */
  private static readonly HOT = { from: 520, to: 1000 } as const;

  /** In the order of the balls. */
  private trails: Point[][] = [];

  /** `origin` is where the court's corner is on the screen. */
  constructor(private readonly origin: Point) {}

  /**
   * Remembers where the balls have been. A trail goes to the ball at its end, since a restored match has
   * new balls in the old places. A serve has no past, so nothing smears across it.
   */
  follow(balls: readonly Ball[]): void {
    this.trails = balls.map(({ previous }) => {
      const at = previous.plus(this.origin);
      const gapTo = (trail: Point[]): number => (trail.at(-1) as Point).distanceTo(at);
      const [trail = []] = this.trails
        .filter((one) => gapTo(one) < BallView.SAME_BALL_WITHIN)
        .sort((a, b) => gapTo(a) - gapTo(b));
      return [...trail.slice(1 - BallView.TRAIL_TICKS), at];
    });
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
      this.drawTrail(painter, this.trails[index] ?? [], `${colour}40`);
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

  /** Discs that shrink toward the tail. Where they would lie apart, another goes between. */
  private drawTrail(painter: Painter, points: readonly Point[], fill: string): void {
    points.forEach((point, index) => {
      const age = points.length - 1 - index;
      const radius = Ball.RADIUS - 0.5 - age / 2;
      const next = points[index + 1] ?? point;
      painter.disc(point, radius, { fill });
      if (next.distanceTo(point) > radius) painter.disc(point.toward(next, 0.5), radius, { fill });
    });
  }
}
