import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { PictureButton } from '../widgets/PictureButton.ts';

/** One line of a menu. */
export interface MenuRow {
  readonly icon: keyof typeof ICON;
  readonly label: string;
  readonly detail: string;
  readonly isDone?: boolean;
}

export function menuButton(
  bounds: Rect,
  { icon, label, detail, isDone }: MenuRow,
  accent: string,
  onPress: () => void,
): PictureButton {
  const draw = (painter: Painter): void => {
    const [left, maxWidth] = [bounds.at(0, bounds.height / 2), bounds.width - 64];
    ICON[icon].draw(painter, left.shifted(29, 0), 26, accent);
    painter.text(label, left.shifted(56, -11), { font: FONT.button, maxWidth });
    painter.text(detail, left.shifted(56, 11), {
      font: FONT.small,
      colour: COLOUR.muted,
      maxWidth,
    });
    if (!isDone) return;
    painter.disc(left.shifted(bounds.width - 24, -8), 10, { fill: accent });
    ICON.tick.draw(painter, left.shifted(bounds.width - 24, -8), 15, COLOUR.ink);
  };
  return new PictureButton(bounds, { accent, draw, onPress });
}
