import type { Rect } from '../../../model/Rect.ts';
import { Figure } from '../../Figure.ts';
import type { Painter } from '../../Painter.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../theme.ts';
import { Seats } from '../Seats.ts';

/** How a meeting stands. */
export interface LobbyStatus {
  readonly title: string;
  readonly detail: string;
  readonly isBad?: boolean;
  readonly footnote?: string | undefined;
}

/** The card on which two machines meet, for hosting and for joining. */
export class LobbyView {
  private static readonly MACHINE = new Figure([
    ['M12 18h76v50h-76z', { fill: COLOUR.well, stroke: Figure.TINT, width: 4 }],
    ['M4 80h92', { stroke: Figure.TINT, width: 6 }],
    ['M50 32V54', { stroke: Figure.TINT, width: 7 }],
  ]);

  private readonly card = REGION.page.part(88, 12, 800, 612);
  /** The code, and the button that copies or pastes it. */
  readonly code = this.card.part(SPACE.l, 300, 580, 52);
  readonly clipboard = this.card.part(616, 300, 160, 52);

  readonly advanced = this.card.part(SPACE.l, 556, 128, 40);

  /** One of the answers to a question, from 0. */
  choice(index: number): Rect {
    return this.card.part(SPACE.l, 290 + 104 * index, 752, 88);
  }

  /** One of the keys with which a pad spells a code, or after those, of two wider buttons. */
  key(index: number): Rect {
    const [row, column] = [Math.floor(index / 12), index % 12];
    const cell = (place: number): Rect =>
      this.card.part(SPACE.l, 372 + 56 * row, 752, 48).column(place, 12, SPACE.s);
    return index < 32 ? cell(column) : cell(2 * column - 8).joined(cell(2 * column - 7));
  }

  /** A row of controls under the code, from 0. */
  row(index: number): Rect {
    return this.card.part(SPACE.l, 400 + 88 * index, 752, CONTROL_HEIGHT);
  }

  /** `captions` are for the code, and for each row. */
  draw(
    painter: Painter,
    { title, detail, isBad, footnote = '' }: LobbyStatus,
    captions: readonly string[],
  ): void {
    const { card } = this;
    const middle = card.at(card.width / 2, 84);
    painter.card(card);
    LobbyView.MACHINE.draw(painter, middle.shifted(-170, 0), 110, Seats.COLOURS.left);
    LobbyView.MACHINE.draw(
      painter,
      middle.shifted(170, 0),
      110,
      isBad ? COLOUR.outline : Seats.COLOURS.right,
    );
    for (const step of [-4, -3, -2, -1, 1, 2, 3, 4])
      painter.disc(middle.shifted(step * 22, -8), 3, { fill: COLOUR.outline });
    painter.disc(middle.shifted(0, -8), 9, { fill: isBad ? COLOUR.bad : COLOUR.text });
    painter.text(title, card.at(card.width / 2, 172), {
      font: FONT.heading,
      colour: isBad ? COLOUR.bad : ACCENT.cyan,
      align: 'center',
    });
    painter.paragraph(detail, card.at(card.width / 2, 208), 700, { align: 'center' });
    captions.forEach((caption, index) =>
      painter.label(caption, (index === 0 ? this.code : this.row(index - 1)).at(0, -16)),
    );
    painter.note(footnote, card.at(card.width - SPACE.l, 576), 'right');
  }

  /** In groups, to be read out. A long one takes two lines. */
  drawCode(painter: Painter, code: string): void {
    const isShort = code.length < 27;
    const groups = code.match(isShort ? /^.{6}|.{1,4}/g : /.{1,6}/g) ?? [];
    const lines = groups.length > 8 ? [groups.slice(0, 6), groups.slice(6)] : [groups];
    painter.box(this.code, { fill: COLOUR.well, stroke: COLOUR.line });
    lines.forEach((line, index) =>
      painter.text(
        line.join(' '),
        this.code.centre.shifted(0, 22 * index - 11 * (lines.length - 1)),
        {
          font: isShort ? FONT.heading : FONT.button,
          align: 'center',
          maxWidth: this.code.width,
        },
      ),
    );
  }
}
