import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { LegendEntry } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, RADIUS, REGION, SPACE } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';

export interface CardText {
  readonly title: string;
  readonly detail: string;
  readonly colour: string;
  /** Out of three. */
  readonly stars?: number;
  readonly isHelped?: boolean;
}

/** The cards beside a board. Messages go here, so that they never cover the position. */
export class SidePanel {
  constructor(protected readonly painter: Painter) {}

  /** The place of one of the message card's buttons. The first has a row to itself, and of four the next two share one. */
  static button(index: number, count: number): Rect {
    const { message } = REGION;
    const fromBottom = count > 3 ? [2, 1, 1, 0][index] : count - 1 - index;
    const top =
      message.height - SPACE.m - CONTROL_HEIGHT - (fromBottom ?? 0) * (CONTROL_HEIGHT + SPACE.s);
    const row = message.part(SPACE.m, top, message.width - 2 * SPACE.m, CONTROL_HEIGHT);
    return count > 3 && fromBottom === 1 ? row.column(index - 1, 2, SPACE.s) : row;
  }

  /** The line under the board. */
  status(text: string, colour: string = COLOUR.muted): void {
    this.painter.text(text, REGION.status.centre, {
      colour,
      align: 'center',
      maxWidth: REGION.status.width,
    });
  }

  /** Which game it is, and one figure about it. */
  about(title: string, detail: string, figure?: readonly [label: string, value: string]): void {
    const { painter } = this;
    const { facts } = REGION;
    const maxWidth = facts.width - 2 * SPACE.m;
    painter.card(facts);
    painter.text(title, facts.at(SPACE.m, 20), { font: FONT.button, maxWidth });
    painter.paragraph(
      detail,
      facts.at(SPACE.m, 42),
      maxWidth,
      { font: FONT.small, colour: COLOUR.muted },
      18,
    );
    if (!figure) return;
    painter.label(figure[0], facts.at(SPACE.m, 86));
    painter.text(figure[1], facts.at(SPACE.m, 106), { maxWidth });
  }

  /** A win takes the place of the facts as well, and lights the board's frame. */
  triumph({ title, detail, colour, stars = 0, isHelped }: CardText, caption: string): void {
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
    drawStars(painter, line(112).shifted(103, 0), { stars, isHelped }, 64);
    painter.paragraph(detail, line(168), card.width - 2 * SPACE.m, style, 20);
    painter.text(caption, line(262), {
      ...style,
      colour: COLOUR.muted,
      maxWidth: card.width - SPACE.m,
    });
  }

  message({ title, detail, colour }: CardText): void {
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
