import type { ActionInput } from '../../input/Input.ts';
import type { Rect } from '../../model/Rect.ts';
import { printable } from '../../model/text.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { drawFocusRing } from './parts.ts';
import { Widget, type Look, type WidgetOptions, type WidgetValue } from './Widget.ts';

export interface TextFieldOptions extends WidgetOptions {
  readonly maxLength: number;
  /** Shown while it is empty. */
  readonly placeholder: string;
  readonly value: WidgetValue<string>;
}

/** One line of text. The first thing typed replaces what was there, as if that were selected. */
export class TextField extends Widget {
  override readonly takesFocusOnClick = true;
  override readonly takesLetters = true;

  private isSelected = true;

  constructor(
    bounds: Rect,
    private readonly options: TextFieldOptions,
  ) {
    super(bounds, options);
  }

  press(): void {
    // A click only gives it the focus.
  }

  override type(text: string, isFocused: boolean): boolean {
    if (isFocused) this.edit((this.isSelected ? '' : this.options.value.get()) + printable(text));
    return isFocused;
  }

  override use({ action }: ActionInput): boolean {
    if (action === 'erase')
      this.edit(this.isSelected ? '' : Array.from(this.options.value.get()).slice(0, -1).join(''));
    if (action === 'right') this.isSelected = false;
    return action === 'erase' || action === 'right';
  }

  draw(painter: Painter, { isFocused, hovered }: Look): void {
    const { bounds, options } = this;
    const text = options.value.get();
    const at = bounds.at(12, bounds.height / 2);
    const font = painter.measure(text) > bounds.width - 28 ? FONT.key : FONT.body;
    const width = Math.min(bounds.width - 24, painter.measure(text, font));
    painter.box(bounds, {
      fill: COLOUR.well,
      stroke: hovered === undefined ? COLOUR.line : COLOUR.outline,
    });
    if (isFocused && this.isSelected && text)
      painter.box(bounds.part(9, 9, width + 6, bounds.height - 18), { fill: COLOUR.hover }, 3);
    painter.text(text || options.placeholder, at, {
      font,
      colour: text ? COLOUR.text : COLOUR.muted,
      maxWidth: bounds.width - 24,
    });
    if (!isFocused) return;
    painter.line(
      [at.shifted(width + (text ? 3 : -3), -10), at.shifted(width + (text ? 3 : -3), 10)],
      COLOUR.muted,
      2,
    );
    drawFocusRing(painter, bounds);
  }

  private edit(text: string): void {
    this.isSelected = false;
    this.options.value.set(text.slice(0, this.options.maxLength));
  }
}
