import { range } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { Ball } from '../../model/pong/Ball.ts';
import { Court, SIDES } from '../../model/pong/Court.ts';
import { Field } from '../../model/pong/Field.ts';
import type { Match } from '../../model/pong/Match.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { Player } from '../../model/pong/Player.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { drawPickup, PICKUPS } from './pickups.ts';
import type { RivalLook } from './rivalLooks.ts';
import { Seats } from './Seats.ts';

/** Draws the court and what is on it. */
export class CourtView {
  /** Where the court is on the screen. */
  static readonly AREA = new Rect(0, 66, Court.AREA.width, Court.AREA.height);
  static readonly ORIGIN = CourtView.AREA.at(0, 0);
  private static readonly TRAIL_TICKS = 14;
  /** Further than a ball is ever drawn to move in a tick. */
  private static readonly SAME_BALL_WITHIN = 60;

  /** In the order of the balls. */
  private trails: Point[][] = [];

  /**
   * Remembers where the balls have been. A trail goes to the ball at its end, since a restored match has
   * new balls in the old places. A serve has no past, so nothing smears across it.
   */
  follow(balls: readonly Ball[]): void {
    this.trails = balls.map(({ previous }) => {
      const at = previous.plus(CourtView.ORIGIN);
      const gapTo = (trail: Point[]): number => (trail.at(-1) as Point).distanceTo(at);
      const [trail = []] = this.trails
        .filter((one) => gapTo(one) < CourtView.SAME_BALL_WITHIN)
        .sort((a, b) => gapTo(a) - gapTo(b));
      return [...trail.slice(1 - CourtView.TRAIL_TICKS), at];
    });
  }

  forgetTrails(): void {
    this.trails = [];
  }

  drawStill(painter: Painter, { match, setup }: PongGame): void {
    const seats = new Seats(setup);
    const court = CourtView.AREA;
    painter.fill(court, COLOUR.well);
    for (const top of [-2, court.height])
      painter.fill(court.part(0, top, court.width, 2), COLOUR.outline);
    for (const dash of range(20))
      painter.fill(court.part(court.width / 2 - 1, dash * 32 + 8, 2, 16), COLOUR.line);
    painter.disc(court.centre, 72, { fill: COLOUR.well, stroke: COLOUR.line, width: 2 });
    if (seats.rival) this.drawFloor(painter, seats.rival);
    for (const side of SIDES) {
      // A glow along each goal line, in its defender's colour. It turns red at match point.
      const isAtStake = match.atMatchPoint.includes(Court.opposite(side));
      for (const band of range(8)) {
        const width = (isAtStake ? 14 : 4) * (band + 1);
        const glow = court.part(side === 'left' ? 0 : court.width - width, 0, width, court.height);
        painter.faded(0.018, () =>
          painter.fill(glow, isAtStake ? '#ff4545' : seats.colourOf(side)),
        );
      }
    }
    for (const block of match.field.obstacles) {
      const rect = this.onScreen(block);
      painter.box(rect, { fill: COLOUR.hover, stroke: COLOUR.muted, width: 2 }, 4);
      for (const y of [-10, 0, 10])
        painter.line(
          [rect.centre.shifted(-6, y + 3), rect.centre.shifted(6, y - 3)],
          COLOUR.muted,
          2,
        );
    }
  }

  drawPieces(painter: Painter, { match, setup }: PongGame, blend: number): void {
    const { field, players } = match;
    for (const pickup of field.pickups) {
      const centre = pickup.position.plus(CourtView.ORIGIN);
      const size = 2 * Field.PICKUP_RADIUS;
      painter.faded(Math.min(1, 0.25 + field.lifeLeft(pickup) * 6), () => {
        painter.sprite(
          `pickup ${pickup.kind}`,
          '',
          Rect.around(centre, size + 4, size + 4),
          (sprite) => {
            drawPickup(sprite, pickup.kind, centre, size);
          },
        );
      });
    }
    for (const side of SIDES)
      this.drawPlayer(painter, players[side], new Seats(setup).colourOf(side), blend);
  }

  /** Drawn last, so that nothing hides a ball. */
  drawBalls(painter: Painter, { match, setup }: PongGame, blend: number): void {
    for (const [index, ball] of match.balls.entries()) {
      const centre = ball.previous.toward(ball.position, blend).plus(CourtView.ORIGIN);
      const colour = ball.lastHitBy ? new Seats(setup).colourOf(ball.lastHitBy) : COLOUR.muted;
      this.drawTrail(painter, [...(this.trails[index] ?? []), centre], colour);
      painter.disc(centre, Ball.RADIUS, { fill: '#ffffff' });
    }
  }

  /** An arrow ahead of each ball, for a player who is coming back to the match. */
  drawHeadings(painter: Painter, { balls }: Match): void {
    for (const { position, velocity, speed } of balls) {
      const along = velocity.times(1 / speed);
      const at = (ahead: number, aside = 0): Point =>
        position
          .plus(CourtView.ORIGIN)
          .plus(along.times(ahead))
          .shifted(-along.y * aside, along.x * aside);
      painter.line([at(18), at(54)], COLOUR.text, 3);
      painter.polygon([at(68), at(52, 8), at(52, -8)], { fill: COLOUR.text });
    }
  }

  private drawFloor(painter: Painter, { colour, motif }: RivalLook): void {
    painter.fill(CourtView.AREA, `${colour}0a`);
    for (const row of range(5))
      for (const column of range(8 - (row % 2))) {
        const at = CourtView.AREA.at(64 + 128 * column + 64 * (row % 2), 64 + 128 * row);
        const isClear = Math.abs(at.x - Court.CENTRE.x) > 200 || row > 2;
        if (isClear) motif.draw(painter, at, 72, `${colour}14`);
      }
  }

  /** One tapering shape, which is far cheaper than a row of discs. */
  private drawTrail(painter: Painter, points: readonly Point[], colour: string): void {
    const upper: Point[] = [];
    const lower: Point[] = [];
    for (let index = (points.length - 1) % 2; index < points.length; index += 2) {
      const point = points[index] as Point;
      const from = points[Math.max(0, index - 2)] as Point;
      const along = point
        .minus(from)
        .times((Ball.RADIUS * index) / points.length / (from.distanceTo(point) || 1));
      upper.push(point.shifted(along.y, -along.x));
      lower.unshift(point.shifted(-along.y, along.x));
    }
    if (upper.length > 1) painter.polygon([...upper, ...lower], { fill: `${colour}59` });
  }

  private drawPlayer(painter: Painter, player: Player, colour: string, blend: number): void {
    const paddle = this.onScreen(player.paddle.bounds(blend));
    if (player.ticksLeft('net') > 0)
      this.drawNet(
        painter,
        new Rect(paddle.left, CourtView.AREA.top, paddle.width, CourtView.AREA.height),
      );
    painter.box(paddle, { fill: colour }, 5);
    if (player.ticksLeft('hold') === 0) return;
    for (let y = 10; y < paddle.height - 8; y += 12)
      painter.fill(paddle.part(4, y, 6, 4), COLOUR.ink);
  }

  private drawNet(painter: Painter, lane: Rect): void {
    painter.sprite('net', '', lane, (sprite) => {
      for (const phase of [0, 1]) {
        const zigzag = range(41).map(
          (step) =>
            new Point((step + phase) % 2 ? lane.left + 1 : lane.right - 1, lane.top + step * 16),
        );
        sprite.line(zigzag, `${PICKUPS.net.colour}99`, 1.5);
      }
    });
  }

  private onScreen({ left, top, width, height }: Rect): Rect {
    return CourtView.AREA.part(left, top, width, height);
  }
}
