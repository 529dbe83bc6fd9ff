import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { drawFocusRing } from './parts.ts';
import { Widget, type Look, type WidgetOptions } from './Widget.ts';

export interface PictureButtonOptions extends WidgetOptions {
  /** In place of the screen's. */
  readonly accent?: string;
  /** Whether it has a box only under the pointer. */
  readonly isBare?: boolean;
  /** Draws what is on it. */
  readonly draw: (painter: Painter, bounds: Rect) => void;
  readonly onPress: () => void;
}

/** A button that holds more than a word: a level, a day, a row of a menu. */
export class PictureButton extends Widget {
  override readonly takesEnter = true;

  constructor(
    bounds: Rect,
    private readonly options: PictureButtonOptions,
  ) {
    super(bounds, options);
  }

  press(): void {
    this.options.onPress();
  }

  draw(painter: Painter, { accent, isFocused, hovered }: Look): void {
    const { bounds, options } = this;
    const fill = hovered === undefined ? COLOUR.raised : COLOUR.hover;
    if (!options.isBare || hovered !== undefined)
      painter.box(bounds, {
        fill: this.isEnabled ? fill : undefined,
        stroke: hovered === undefined ? COLOUR.line : (options.accent ?? accent),
      });
    options.draw(painter, bounds);
    if (isFocused) drawFocusRing(painter, bounds);
  }
}
