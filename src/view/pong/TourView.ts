import { RIVALS } from '../../model/pong/rivals.ts';
import type { Tour } from '../../model/pong/Tour.ts';
import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, FONT, REGION } from '../theme.ts';
import { RIVAL_LOOKS } from './rivalLooks.ts';

/** The tour's rivals, a tile each. They are numbered from 1. */
export class TourView {
  constructor(private readonly tour: Tour) {}

  tileOf(rival: number): Rect {
    const row = REGION.page.part(0, rival > 4 ? 300 : 0, REGION.page.width, 286);
    return row.column((rival - 1) % 4, 4, 14);
  }

  drawTile(painter: Painter, tile: Rect, rival: number): void {
    const [look, { name = '', choices = {} } = {}] = [RIVAL_LOOKS[rival - 1], RIVALS[rival - 1]];
    if (!look) return;
    const isOpen = this.tour.isOpen(rival);
    const lead = this.tour.bestLead(rival);
    const line = (y: number): ReturnType<Rect['at']> => tile.at(tile.width / 2, y);
    const colour = isOpen ? look.colour : COLOUR.muted;
    painter.box(tile.part(8, 8, tile.width - 16, 150), {
      fill: isOpen ? `${colour}1f` : COLOUR.well,
    });
    painter.faded(isOpen ? 1 : 0.2, () => look.portrait.draw(painter, line(84), 120, colour));
    painter.label(String(rival), tile.at(18, 24));
    painter.text(name, line(186), { font: FONT.heading, colour, align: 'center' });
    painter.text(look.habit, line(216), { font: FONT.small, align: 'center' });
    painter.note(look.brings[0], line(237), 'center');
    if (!isOpen) ICON.lock.draw(painter, line(84), 40, COLOUR.muted);
    if (lead === undefined) {
      painter.label(
        isOpen ? 'Not beaten yet' : `Beat rival ${rival - 1} first`,
        line(265),
        'center',
      );
      return;
    }
    const { points = 0 } = choices;
    const style = { font: FONT.button, colour: ACCENT.gold, align: 'center' } as const;
    painter.text(`Best win ${points} – ${points - lead}`, line(265), style);
    painter.disc(tile.at(tile.width - 28, 28), 12, { fill: ACCENT.gold });
    (lead === points ? ICON.star : ICON.tick).draw(
      painter,
      tile.at(tile.width - 28, 28),
      17,
      COLOUR.ink,
    );
  }

  drawTotal(painter: Painter): void {
    const { beaten } = this.tour;
    const words =
      beaten < RIVALS.length
        ? `${beaten} of ${RIVALS.length} rivals beaten`
        : 'You are the champion. A win to nil earns a star.';
    painter.text(words, REGION.page.at(REGION.page.width / 2, 614), {
      font: FONT.title,
      align: 'center',
    });
  }
}
