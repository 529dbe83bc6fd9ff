import { range } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { Court, SIDES } from '../../model/pong/Court.ts';
import { blocksIn } from '../../model/pong/obstacles/Obstacles.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { Pickups } from '../../model/pong/powerups/Pickups.ts';
import { PowerUps, ticksLeftOf } from '../../model/pong/powerups/PowerUps.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import type { Impacts } from './Impacts.ts';
import { drawPickup, PICKUPS } from './pickups.ts';
import { Seats } from './Seats.ts';
import { smashLookOf } from './smash/looks.ts';

/** Draws the court, the paddles and the power-ups. */
export class CourtView {
  /** Where the court is on the screen. */
  static readonly AREA = new Rect(0, 66, Court.AREA.width, Court.AREA.height);
  static readonly ORIGIN = CourtView.AREA.at(0, 0);

  drawStill(painter: Painter, { match, setup }: PongGame): void {
    const seats = new Seats(setup);
    const court = CourtView.AREA;
    if (seats.place) seats.place.draw(painter, court);
    else painter.fill(court, COLOUR.well);
    for (const top of [-2, court.height])
      painter.fill(court.part(0, top, court.width, 2), COLOUR.outline);
    // The dashes stop at the centre circle.
    for (const dash of [...range(8), ...range(20, 12)])
      painter.fill(court.part(court.width / 2 - 1, dash * 32 + 8, 2, 16), COLOUR.line);
    painter.disc(court.centre, 72, { stroke: COLOUR.line, width: 2 });
    smashLookOf(match)?.drawCourt?.(painter, court);
    for (const side of SIDES) {
      // A glow along each goal line, in its defender's colour. It turns red at match point, and the loser's stays so.
      const isAtStake = [...match.atMatchPoint, match.winner].includes(Court.opposite(side));
      for (const band of range(8)) {
        const width = (isAtStake ? 14 : 4) * (band + 1);
        const glow = court.part(side === 'left' ? 0 : court.width - width, 0, width, court.height);
        painter.faded(0.018, () =>
          painter.fill(glow, isAtStake ? '#ff4545' : seats.colourOf(side)),
        );
      }
    }
    for (const block of blocksIn(match)) {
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

  drawPieces(painter: Painter, { match, setup }: PongGame, impacts: Impacts, blend: number): void {
    const seats = new Seats(setup);
    const { players } = match;
    const { pickups } = match.extra(PowerUps) as PowerUps;
    const smash = smashLookOf(match);
    for (const pickup of pickups.all) {
      const centre = pickup.position.plus(CourtView.ORIGIN);
      const size = 2 * Pickups.RADIUS;
      painter.faded(Math.min(1, 0.25 + pickups.lifeLeft(pickup) * 6), () => {
        painter.cached(
          `pickup ${pickup.kind}`,
          Rect.around(centre, size + 4, size + 4),
          (inner) => {
            drawPickup(inner, pickup.kind, centre, size);
          },
        );
      });
    }
    for (const side of SIDES.filter((one) => ticksLeftOf(match, one, 'net') > 0)) {
      const { left, width } = players[side].paddle.bounds();
      this.drawNet(painter, CourtView.AREA.part(left, 0, width, CourtView.AREA.height));
    }
    // What is drawn first is left on the frame for as long as it stays the same, so a paddle at rest goes first.
    for (const side of players.left.paddle.velocity === 0 ? SIDES : SIDES.toReversed()) {
      const paddle = impacts.given(this.onScreen(players[side].paddle.bounds(blend)), side, blend);
      const isOwn = !seats.isComputer(side) && !(setup.online && side !== setup.side);
      const body = smash?.drawSide(painter, side, paddle, isOwn) ?? paddle;
      this.drawPaddle(painter, Math.round(body.height), body, seats.colourOf(side));
      if (ticksLeftOf(match, side, 'hold') > 0) this.drawGrip(painter, body);
    }
  }

  private drawPaddle(painter: Painter, length: number, paddle: Rect, colour: string): void {
    painter.cached(`paddle ${colour} ${length}`, paddle.grown(3), (inner) => {
      inner.box(paddle.grown(3), { fill: `${colour}26` }, 8);
      inner.box(paddle, { fill: colour }, 5);
    });
  }

  private drawGrip(painter: Painter, paddle: Rect): void {
    for (let y = 10; y < paddle.height - 8; y += 12)
      painter.fill(paddle.part(4, y, 6, 4), COLOUR.ink);
  }

  private drawNet(painter: Painter, lane: Rect): void {
    painter.cached('net', lane, (inner) => {
      for (const phase of [0, 1]) {
        const zigzag = range(41).map(
          (step) =>
            new Point((step + phase) % 2 ? lane.left + 1 : lane.right - 1, lane.top + step * 16),
        );
        inner.line(zigzag, `${PICKUPS.net.colour}99`, 1.5);
      }
    });
  }

  private onScreen({ left, top, width, height }: Rect): Rect {
    return CourtView.AREA.part(left, top, width, height);
  }
}
