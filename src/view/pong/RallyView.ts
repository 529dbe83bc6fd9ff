import type { Point } from '../../model/Point.ts';
import { Court, SIDES } from '../../model/pong/Court.ts';
import { blocksIn } from '../../model/pong/obstacles/Obstacles.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { pickupsIn } from '../../model/pong/powerups/PowerUps.ts';
import { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { drawPickup } from './pickups.ts';
import { Seats } from './Seats.ts';

/** A match in miniature, for the best rally on the result card. */
export class RallyView {
  private readonly court: Rect;
  private readonly scale: number;

  constructor(private readonly area: Rect) {
    this.scale = (area.width - 12) / Court.AREA.width;
    this.court = area.part(6, 6, area.width - 12, Court.AREA.height * this.scale);
  }

  drawStill(painter: Painter, { match }: PongGame, title: string, isPlaying: boolean): void {
    const { court, area } = this;
    const caption = area.at(14, area.height - 19);
    painter.box(court, { fill: COLOUR.well }, 4);
    painter.fill(Rect.around(court.centre, 1, court.height), COLOUR.line);
    for (const block of blocksIn(match)) painter.fill(this.shrunk(block), COLOUR.outline);
    painter.text(title, caption, { font: FONT.button });
    if (isPlaying) return;
    ICON.play.draw(painter, caption.shifted(area.width - 36, 0), 16, COLOUR.muted);
    painter.note('Play it', caption.shifted(area.width - 50, 0), 'right');
  }

  drawMoving(painter: Painter, { match, setup }: PongGame, blend: number): void {
    const seats = new Seats(setup);
    painter.clipped(this.court, undefined, () => {
      for (const { kind, position } of pickupsIn(match))
        drawPickup(painter, kind, this.placed(position), 18);
      for (const side of SIDES)
        painter.box(
          this.shrunk(match.players[side].paddle.bounds(blend)),
          { fill: seats.colourOf(side) },
          2,
        );
      for (const { previous, position, velocity } of match.balls) {
        const centre = this.placed(previous.toward(position, blend));
        painter.line([centre.minus(velocity.times(0.02)), centre], COLOUR.outline, 4);
        painter.disc(centre, 4, { fill: COLOUR.text });
      }
    });
  }

  private placed({ x, y }: Point): Point {
    return this.court.at(x * this.scale, y * this.scale);
  }

  private shrunk({ centre, width, height }: Rect): Rect {
    return Rect.around(this.placed(centre), width * this.scale, height * this.scale);
  }
}
