import { Rect } from '../../../model/Rect.ts';
import type { Painter } from '../../Painter.ts';
import { ACCENT, COLOUR, FONT, REGION } from '../../theme.ts';
import { CourtView } from '../CourtView.ts';

/** What a network match shows about its line. */
export class LineView {
  private readonly meter = REGION.footer.part(828, 0, 148, 40);
  private readonly banner = Rect.around(CourtView.AREA.at(512, 584), 560, 56);

  drawPing(painter: Painter, ping: number, isPoor: boolean): void {
    const { meter } = this;
    const words = `${isPoor ? 'Poor line:' : 'Ping'} ${ping} ms`;
    painter.text(words, meter.at(meter.width, 20), {
      font: FONT.small,
      colour: isPoor ? ACCENT.gold : COLOUR.muted,
      align: 'right',
    });
  }

  drawSilence(painter: Painter, secondsLeft: number): void {
    const { banner } = this;
    painter.cached(`silence ${secondsLeft}`, banner, (inner) => {
      inner.card(banner, ACCENT.gold);
      inner.text(`No signal from your friend. Waiting ${secondsLeft} s more…`, banner.centre, {
        font: FONT.title,
        align: 'center',
      });
    });
  }
}
