import type { Point } from '../../model/Point.ts';
import { Ball } from '../../model/pong/Ball.ts';
import { Court, type Side, SIDES } from '../../model/pong/Court.ts';
import type { Exhibition } from '../../model/pong/exhibition/Exhibition.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import type { GameInfo } from '../text/GameText.ts';
import { shortNameOf } from '../text/pong/tourWords.ts';
import { COLOUR, FONT, REGION, SPACE } from '../theme.ts';
import { CourtView } from './CourtView.ts';
import { drawRival } from './tour/drawRival.ts';
import { RIVAL_LOOKS, type RivalLook } from './tour/rivalLooks.ts';

/** Pong's title: a menu on a card, and two rivals who play behind it. */
export class TitleView {
  private static readonly HEAD = 128;
  private static readonly PITCH = 74;

  readonly settings = REGION.header.part(664, 0, 112, REGION.header.height);
  private readonly card: Rect;

  constructor(rows: number) {
    this.card = Rect.around(
      CourtView.AREA.centre,
      456,
      TitleView.HEAD + rows * TitleView.PITCH + 14,
    );
  }

  menuRow(index: number): Rect {
    const { HEAD, PITCH } = TitleView;
    return this.card.part(SPACE.l, HEAD + index * PITCH, this.card.width - 2 * SPACE.l, PITCH - 10);
  }

  drawStill(painter: Painter, info: GameInfo, exhibition: Exhibition): void {
    const { card } = this;
    const court = CourtView.AREA;
    painter.fill(court, COLOUR.well);
    for (const top of [-2, court.height])
      painter.fill(court.part(0, top, court.width, 2), COLOUR.outline);
    painter.fill(Rect.around(court.centre, 2, court.height), COLOUR.line);
    for (const side of SIDES) {
      const rival = exhibition.rivals[side];
      const look = this.lookOf(rival);
      drawRival(painter, look, this.cornerOf(side), 72);
      painter.text(shortNameOf(rival).toUpperCase(), this.cornerOf(side).shifted(0, 56), {
        font: FONT.label,
        colour: look.colour,
        align: 'center',
      });
    }
    painter.card(card);
    painter.text(info.title, card.at(card.width / 2, 42), {
      font: FONT.figure,
      colour: info.accent,
      align: 'center',
    });
    painter.paragraph(info.blurb, card.at(card.width / 2, 84), card.width - 2 * SPACE.l, {
      align: 'center',
    });
  }

  drawMoving(painter: Painter, { match, rivals }: Exhibition, blend: number): void {
    painter.clipped(CourtView.AREA, this.card, () => {
      for (const side of SIDES) {
        const { paddle, points } = match.players[side];
        const { centre, width, height } = paddle.bounds(blend);
        const fill = this.lookOf(rivals[side]).colour;
        painter.text(String(points), this.cornerOf(side).shifted(0, 96), {
          font: FONT.figure,
          colour: COLOUR.muted,
          align: 'center',
        });
        painter.box(Rect.around(centre.plus(CourtView.ORIGIN), width, height), { fill }, 6);
      }
      for (const { previous, position } of match.balls) {
        const centre = previous.toward(position, blend).plus(CourtView.ORIGIN);
        painter.disc(centre, Ball.RADIUS, { fill: COLOUR.text });
      }
    });
  }

  private lookOf(rival: number): RivalLook {
    return RIVAL_LOOKS[rival - 1] as RivalLook;
  }

  private cornerOf(side: Side): Point {
    return CourtView.AREA.at(Court.CENTRE.x + Court.toward(side) * 346, 84);
  }
}
