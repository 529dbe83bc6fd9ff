import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, SPACE } from '../theme.ts';
import { CourtView } from './CourtView.ts';

/** The card of the title screen: three rows of choices, and then switches in two columns. */
export class TitleCard {
  readonly card = Rect.around(CourtView.AREA.centre, 552, 580);
  readonly buttons = this.row(504, 52);

  field(index: number): Rect {
    if (index < 3) return this.row(132 + index * 52);
    return this.row(300 + ((index - 3) >> 1) * 52).column((index - 3) % 2, 2, SPACE.s);
  }

  draw(painter: Painter, tip: string): void {
    const { card } = this;
    painter.card(card, COLOUR.outline);
    painter.text('PONG', card.at(card.width / 2, 68), {
      font: FONT.giant,
      colour: ACCENT.cyan,
      align: 'center',
    });
    painter.note(tip, card.at(card.width / 2, 476), 'center');
  }

  private row(y: number, height = CONTROL_HEIGHT): Rect {
    return this.card.part(SPACE.l, y, this.card.width - 2 * SPACE.l, height);
  }
}
