import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, REGION, SPACE } from '../theme.ts';

/** The strip along the top of every screen. */
export class HeaderView {
  readonly back = REGION.header.part(0, 0, 116, REGION.header.height);
  readonly sound = REGION.header.part(784, 0, 72, REGION.header.height);
  readonly help = REGION.header.part(864, 0, 112, REGION.header.height);

  draw(
    painter: Painter,
    heading: string,
    subtitle: string,
    accent: string,
    hasBack: boolean,
  ): void {
    const at = this.back.at(hasBack ? this.back.width + SPACE.m : 0, this.back.height / 2);
    const width = painter.text(heading, at, { font: FONT.title, colour: accent });
    painter.text(subtitle, at.shifted(width + 12, 0), { font: FONT.title, colour: COLOUR.muted });
  }
}
