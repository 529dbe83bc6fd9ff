import { range } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { Court, SIDES, type Side } from '../../model/pong/Court.ts';
import { CourtItems } from '../../model/pong/CourtItems.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { Player } from '../../model/pong/Player.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import type { Impacts } from './Impacts.ts';
import { drawPickup, PICKUPS } from './pickups.ts';
import type { RivalLook } from './rivalLooks.ts';
import { Seats } from './Seats.ts';

/** Draws the court, the paddles and the power-ups. */
export class CourtView {
  /** Where the court is on the screen. */
  static readonly AREA = new Rect(0, 66, Court.AREA.width, Court.AREA.height);
  static readonly ORIGIN = CourtView.AREA.at(0, 0);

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
    for (const block of match.items.obstacles) {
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
    const { items, players } = match;
    for (const pickup of items.pickups) {
      const centre = pickup.position.plus(CourtView.ORIGIN);
      const size = 2 * CourtItems.PICKUP_RADIUS;
      painter.faded(Math.min(1, 0.25 + items.lifeLeft(pickup) * 6), () => {
        painter.cached(
          `pickup ${pickup.kind}`,
          Rect.around(centre, size + 4, size + 4),
          (inner) => {
            drawPickup(inner, pickup.kind, centre, size);
          },
        );
      });
    }
    for (const side of SIDES.filter((one) => players[one].ticksLeft('net') > 0)) {
      const { left, width } = players[side].paddle.bounds();
      this.drawNet(painter, CourtView.AREA.part(left, 0, width, CourtView.AREA.height));
    }
    for (const side of SIDES) {
      const paddle = impacts.given(this.onScreen(players[side].paddle.bounds(blend)), side, blend);
      this.drawPaddle(painter, players[side], paddle, seats.colourOf(side));
      if (seats.rival && side !== setup.side) this.drawRival(painter, paddle, side, seats.rival);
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

  /** A rival rides behind its paddle. */
  private drawRival(
    painter: Painter,
    paddle: Rect,
    side: Side,
    { portrait, colour }: RivalLook,
  ): void {
    portrait.draw(painter, paddle.centre.shifted(Court.toward(side) * 23, 0), 30, colour);
  }

  private drawPaddle(painter: Painter, player: Player, paddle: Rect, colour: string): void {
    painter.box(paddle.grown(3), { fill: `${colour}26` }, 8);
    painter.box(paddle, { fill: colour }, 5);
    if (player.ticksLeft('hold') === 0) return;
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
