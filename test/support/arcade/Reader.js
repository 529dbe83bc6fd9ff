import { printable } from '../../../src/model/text.ts';
import { widthOf } from '../../../src/view/fonts.ts';
import { Painter } from '../../../src/view/Painter.ts';
import { ACCENT, COLOUR, FONT, RADIUS } from '../../../src/view/theme.ts';

/** A painter that draws nothing, and notes each line of text that it is given, and where. */
export class Reader extends Painter {
  lines = [];
  boxes = [];
  /** The faces of the buttons that can be pressed, and the ring round the one that has the focus. */
  buttons = [];
  ring = undefined;

  fill() {}
  disc() {}
  glow() {}
  line() {}
  polygon() {}
  figure() {}
  write() {}

  faded(_opacity, draw) {
    draw();
  }

  clipped(_area, _hole, draw) {
    draw();
  }

  cached(_key, _area, draw) {
    draw(this);
  }

  box(rect, ink, radius) {
    const faces = [COLOUR.raised, COLOUR.hover, ...Object.values(ACCENT)];
    if (radius === undefined && faces.includes(ink.fill) && rect.height >= 40)
      this.buttons.push(rect);
    if (radius === RADIUS.control + 3 && ink.stroke === COLOUR.text) this.ring = rect;
    if (ink.fill && rect.height >= 30) this.boxes.push(rect);
  }

  text(text, at, style = {}) {
    const width = super.text(text, at, style);
    const left = at.x - width * ({ center: 0.5, right: 1 }[style.align] ?? 0);
    const isCut = widthOf(printable(text), style.font ?? FONT.body) > width;
    // The card or the button that it starts on must hold all of it.
    const box = this.boxes.findLast((one) => one.contains({ x: left + 1, y: at.y }));
    const spills = box !== undefined && (left + width > box.right || at.y + 7 > box.bottom);
    if (text) this.lines.push({ text, left, width, y: at.y, isCut: isCut || spills, spills });
    return width;
  }
}
