import { CanvasPainter } from '../../src/view/render/CanvasPainter.ts';

/** A painter that notes each line of text that it draws, and where. */
export class Reader extends CanvasPainter {
  lines = [];

  text(text, at, style = {}) {
    const width = super.text(text, at, style);
    const left = at.x - width * ({ center: 0.5, right: 1 }[style.align] ?? 0);
    const isCut = this.measure(text, style.font) > width;
    if (text) this.lines.push({ text, left, width, y: at.y, isCut });
    return width;
  }
}
