import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';

/** The card that holds the settings. */
export class SettingsView {
  private readonly card = REGION.page.part(208, 16, 560, 600);
  readonly sound = this.row(56);
  readonly volume = this.row(112).part(SPACE.m, 0, 448, CONTROL_HEIGHT);
  readonly motion = this.row(208);
  readonly fullscreen = this.row(304);
  readonly resizable = this.row(360);
  readonly controls = this.row(456).column(0, 2, SPACE.s);
  readonly rumble = this.row(456).column(1, 2, SPACE.s);

  draw(painter: Painter, volume: number, tip = ''): void {
    const { card } = this;
    painter.card(card);
    for (const [heading, y] of Object.entries({
      Sound: 36,
      Motion: 188,
      Window: 284,
      Controls: 436,
    }))
      painter.label(heading, card.at(SPACE.l, y));
    painter.box(this.row(112), { fill: COLOUR.well, stroke: COLOUR.line });
    painter.text(String(volume), card.at(card.width - 40, 134), {
      font: FONT.title,
      align: 'right',
    });
    painter.note(tip, card.at(card.width / 2, 550), 'center');
  }

  private row(y: number): Rect {
    return this.card.part(SPACE.l, y, this.card.width - 2 * SPACE.l, CONTROL_HEIGHT);
  }
}
