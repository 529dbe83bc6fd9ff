import { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, SPACE } from '../theme.ts';
import { drawFocusRing } from './parts.ts';
import { Widget, type WidgetValue, type Look, type WidgetOptions } from './Widget.ts';

export interface ToggleOptions extends WidgetOptions {
  readonly caption: string;
  readonly value: WidgetValue<boolean>;
}

/** An on-off switch. Its knob's place and tick show the state without colour. */
export class Toggle extends Widget {
  override readonly takesEnter = true;

  constructor(
    bounds: Rect,
    private readonly options: ToggleOptions,
  ) {
    super(bounds, options);
  }

  press(): void {
    this.options.value.set(!this.options.value.get());
  }

  draw(painter: Painter, { accent, isFocused, hovered }: Look): void {
    const { bounds } = this;
    const isOn = this.options.value.get();
    painter.box(bounds, {
      fill: hovered === undefined ? COLOUR.well : COLOUR.hover,
      stroke: COLOUR.line,
    });
    painter.text(this.options.caption, bounds.at(SPACE.m - 4, bounds.height / 2), {
      maxWidth: bounds.width - 62,
    });
    const track = Rect.around(bounds.at(bounds.width - 28, bounds.height / 2), 40, 22);
    const knob = track.centre.shifted(isOn ? 9 : -9, 0);
    painter.box(track, isOn ? { fill: accent } : { stroke: COLOUR.outline, width: 2 }, 11);
    painter.disc(knob, isOn ? 8.5 : 6, { fill: isOn ? COLOUR.ink : COLOUR.muted });
    if (isOn) ICON.tick.draw(painter, knob, 13, accent);
    if (isFocused) drawFocusRing(painter, bounds);
  }
}
