import type { Rect } from '../../model/Rect.ts';
import type { Figure } from '../Figure.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, SPACE } from '../theme.ts';
import { drawFocusRing } from './parts.ts';
import { Widget, type Look, type WidgetOptions } from './Widget.ts';

export interface ButtonOptions extends WidgetOptions {
  /** Text or an icon; a function if it changes. */
  readonly face: string | Figure | (() => string | Figure);
  /** Shows the Enter key in place of its shortcut, while Enter would press it. */
  readonly showsEnter?: boolean;
  /** Quieter words after the face. */
  readonly note?: string;
  readonly isPrimary?: boolean;
  /** In place of the screen's. */
  readonly accent?: string;
  readonly onPress: () => void;
}

/** What a scene says of a button whose look a view has chosen. */
export type ButtonUse = Partial<ButtonOptions> & Pick<ButtonOptions, 'onPress'>;

/** A push button. */
export class Button extends Widget {
  private static readonly ICON_SIZE = 20;

  override readonly takesEnter = true;

  constructor(
    bounds: Rect,
    private readonly options: ButtonOptions,
  ) {
    super(bounds, options);
  }

  press(): void {
    this.options.onPress();
  }

  draw(painter: Painter, look: Look): void {
    const { isFocused, hovered } = look;
    const { isPrimary = false, accent = look.accent } = this.options;
    const isHovered = hovered !== undefined;
    if (!this.isEnabled) {
      painter.box(this.bounds, { stroke: COLOUR.line });
      painter.faded(0.75, () => this.drawFace(painter, look, COLOUR.muted, COLOUR.muted));
    } else if (isPrimary) {
      painter.box(this.bounds, { fill: isHovered ? COLOUR.text : accent });
      this.drawFace(painter, look, COLOUR.ink, COLOUR.ink);
    } else {
      painter.box(this.bounds, {
        fill: isHovered ? COLOUR.hover : COLOUR.raised,
        stroke: isHovered ? accent : COLOUR.line,
      });
      this.drawFace(painter, look, COLOUR.text, COLOUR.muted);
    }
    if (isFocused) drawFocusRing(painter, this.bounds);
  }

  private drawFace(
    painter: Painter,
    { caps, hasEnter, isTyping }: Look,
    colour: string,
    keyColour: string,
  ): void {
    const { face: source, note = '' } = this.options;
    const face = typeof source === 'function' ? source() : source;
    const noteWidth = note ? painter.measure(note, FONT.small) + SPACE.s : 0;
    const faceWidth =
      noteWidth +
      (typeof face === 'string' ? painter.measure(face, FONT.button) : Button.ICON_SIZE);
    const shortcut = isTyping && caps.isLetter(this.shortcut) ? undefined : this.shortcut;
    const key = this.options.showsEnter && hasEnter ? 'confirm' : shortcut;
    const withKey = faceWidth + SPACE.s + caps.width(key ? [key] : []);
    const hasKey =
      withKey > faceWidth + SPACE.s && key !== undefined && withKey <= this.bounds.width - 4;
    const width = hasKey ? withKey : faceWidth;
    const start = this.bounds.centre.shifted(-width / 2, 0);
    if (typeof face === 'string') painter.text(face, start, { font: FONT.button, colour });
    else face.draw(painter, start.shifted(Button.ICON_SIZE / 2, 0), Button.ICON_SIZE, colour);
    painter.text(note, start.shifted(faceWidth, 0), { font: FONT.small, colour, align: 'right' });
    if (hasKey) caps.draw([key], start.shifted(faceWidth + SPACE.s, 0), keyColour);
  }
}
