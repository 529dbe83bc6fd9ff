import { printable } from '../../src/model/text.ts';
import { widthOf } from '../../src/view/fonts.ts';
import { CanvasPainter } from '../../src/view/render/CanvasPainter.ts';
import { FONT } from '../../src/view/theme.ts';

/** A painter that notes each line of text that it draws, and where. */
export class Reader extends CanvasPainter {
  lines = [];
  boxes = [];

  box(rect, ink, radius) {
    if (ink.fill && rect.height >= 30) this.boxes.push(rect);
    super.box(rect, ink, radius);
  }

  text(text, at, style = {}) {
    const width = super.text(text, at, style);
    const left = at.x - width * ({ center: 0.5, right: 1 }[style.align] ?? 0);
    const isCut = widthOf(printable(text), style.font ?? FONT.body) > width;
    // The card or the button that it starts on must hold all of it.
    const box = this.boxes.findLast((one) => one.contains({ x: left + 1, y: at.y }));
    const spills = box !== undefined && (left + width > box.right || at.y + 7 > box.bottom);
    if (text) this.lines.push({ text, left, width, y: at.y, isCut: isCut || spills });
    return width;
  }
}
