import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { LegendEntry } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, RADIUS, REGION, SPACE } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';

export interface Message {
  readonly title: string;
  readonly detail: string;
  readonly colour: string;
  /** Out of three. */
  readonly stars?: number;
}

/** The cards beside a board. Messages go here, so that they never cover the position. */
export class SidePanel {
  constructor(private readonly painter: Painter) {}

  /** The place of a row of buttons in the message card, counted from the bottom. */
  static buttonRow(fromBottom: number): Rect {
    const { message } = REGION;
    const top = message.height - SPACE.m - CONTROL_HEIGHT - fromBottom * (CONTROL_HEIGHT + SPACE.s);
    return message.part(SPACE.m, top, message.width - 2 * SPACE.m, CONTROL_HEIGHT);
  }

  /** The line under the board. */
  status(text: string, colour: string = COLOUR.muted): void {
    this.painter.text(text, REGION.status.centre, {
      colour,
      align: 'center',
      maxWidth: REGION.status.width,
    });
  }

  facts(rows: readonly (readonly [name: string, value: string])[]): void {
    const { facts } = REGION;
    this.painter.card(facts);
    rows.forEach(([name, value], index) => {
      const y = facts.height / 2 + (index - (rows.length - 1) / 2) * (rows.length > 4 ? 22 : 26);
      this.painter.label(name, facts.at(SPACE.m, y));
      this.painter.text(value, facts.at(facts.width - SPACE.m, y), {
        font: FONT.small,
        align: 'right',
        maxWidth:
          facts.width -
          2 * SPACE.m -
          SPACE.s -
          this.painter.measure(name.toUpperCase(), FONT.label),
      });
    });
  }

  /** A win takes the place of the facts as well, and lights the board's frame. */
  triumph({ title, detail, colour, stars = 0 }: Message, caption: string): void {
    const { painter } = this;
    const card = REGION.facts.joined(REGION.message);
    const line = (y: number): Point => card.at(card.width / 2, y);
    const style = { font: FONT.small, align: 'center' } as const;
    for (const [margin, alpha] of [
      [9, '26'],
      [6, '55'],
      [3, ''],
    ] as const)
      painter.box(
        REGION.board.grown(margin),
        { stroke: colour + alpha, width: 3 },
        RADIUS.key + margin,
      );
    painter.card(card, colour);
    painter.glow(line(116), 112, `${colour}4d`);
    painter.text(title, line(44), { font: FONT.figure, colour, align: 'center' });
    drawStars(painter, line(112).shifted(103, 0), stars, 64, ACCENT.gold);
    painter.paragraph(detail, line(176), card.width - 2 * SPACE.m, style, 20);
    painter.text(caption, line(262), {
      ...style,
      colour: COLOUR.muted,
      maxWidth: card.width - SPACE.m,
    });
  }

  message({ title, detail, colour }: Message): void {
    const { message } = REGION;
    this.painter.card(message, colour);
    this.painter.text(title, message.at(SPACE.m, 32), {
      font: FONT.heading,
      colour,
      maxWidth: message.width - 2 * SPACE.m,
    });
    this.painter.paragraph(
      detail,
      message.at(SPACE.m, 66),
      message.width - 2 * SPACE.m,
      { font: FONT.small },
      20,
    );
  }

  legend(entries: readonly LegendEntry[], card: Rect = REGION.message): void {
    this.painter.card(card);
    const pitch = (card.height - SPACE.m) / entries.length;
    entries.forEach(([figure, name, meaning, tint], index) => {
      const at = card.at(SPACE.m + 21, SPACE.s + pitch * (index + 0.5));
      figure.draw(this.painter, at, 42, tint);
      this.painter.text(name, at.shifted(36, -10), { font: FONT.button });
      this.painter.text(meaning, at.shifted(36, 11), {
        font: FONT.small,
        colour: COLOUR.muted,
        maxWidth: card.width - 84,
      });
    });
  }
}
