import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import type { LegendEntry } from '../text/GameText.ts';
import { COLOUR, FONT, SPACE } from '../theme.ts';
import { PLAY } from './layout.ts';

export interface CardText {
  readonly title: string;
  /** In paragraphs. */
  readonly detail: readonly (string | undefined)[];
  readonly colour: string;
}

/** The cards beside a board. Messages go here, so that they never cover the position. */
export class SidePanel {
  private static readonly BUTTON = { height: 40, pitch: 46 };

  constructor(protected readonly painter: Painter) {}

  /** The place of one of the buttons at the foot of the column. */
  static button(index: number, count: number): Rect {
    const { message } = PLAY;
    const { height, pitch } = SidePanel.BUTTON;
    const top = message.height - 12 - height - (count - 1 - index) * pitch;
    return message.part(12, top, message.width - 24, height);
  }

  /** The line at the foot of the window. */
  status(text: string, colour: string = COLOUR.muted): void {
    const { status, board } = PLAY;
    const isShort = this.painter.measure(text) <= board.width;
    const at = status.at((isShort ? board : status).width / 2, status.height / 2);
    this.painter.text(text, at, { colour, align: 'center', maxWidth: status.width });
  }

  /** Which game it is, and one figure about it. */
  about(title: string, detail: string, figure?: readonly [label: string, value: string]): void {
    const { painter } = this;
    const { facts } = PLAY;
    const maxWidth = facts.width - 2 * SPACE.m;
    painter.card(facts);
    painter.text(title, facts.at(SPACE.m, 22), { font: FONT.button, maxWidth });
    painter.paragraph(
      detail,
      facts.at(SPACE.m, 45),
      maxWidth,
      { font: FONT.small, colour: COLOUR.muted, maxLines: figure ? 2 : 4 },
      19,
    );
    if (!figure) return;
    painter.label(figure[0], facts.at(SPACE.m, 92));
    painter.text(figure[1], facts.at(SPACE.m, 112), { maxWidth });
  }

  /** `gap` is room that is left between the title and the rest. */
  message({ title, detail, colour }: CardText, card: Rect = PLAY.message, gap = 0): void {
    const { painter } = this;
    const width = card.width - 2 * SPACE.m;
    painter.card(card, colour);
    const font = painter.measure(title, FONT.heading) > width ? FONT.title : FONT.heading;
    painter.text(title, card.at(SPACE.m, 32), { font, colour, maxWidth: width });
    let top = 64 + gap;
    for (const text of detail)
      if (text)
        top +=
          8 +
          painter.paragraph(
            text,
            card.at(SPACE.m, top),
            width,
            { font: FONT.small, maxLines: 10 },
            20,
          );
  }

  legend(entries: readonly LegendEntry[], card: Rect = PLAY.message, rows = entries.length): void {
    this.painter.card(card);
    const pitch = (card.height - SPACE.m) / Math.max(rows, entries.length);
    entries.forEach(([figure, name, meaning, tint], index) => {
      const at = card.at(30, SPACE.s + pitch * (index + 0.5));
      figure.draw(this.painter, at, 40, tint);
      this.painter.text(name, at.shifted(27, -10), { font: FONT.button });
      this.painter.text(meaning, at.shifted(27, 11), {
        font: FONT.small,
        colour: COLOUR.muted,
        maxWidth: card.width - 60,
      });
    });
  }
}
