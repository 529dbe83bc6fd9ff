import type { ActionInput } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { capitalised } from '../text/english.ts';
import { COLOUR, FONT, RADIUS } from '../theme.ts';
import { afterCaption, drawCaption, drawFocusRing } from './parts.ts';
import { type Look, Widget, type WidgetOptions, type WidgetValue } from './Widget.ts';

export interface ChoiceOptions<T> extends WidgetOptions {
  readonly caption: string;
  readonly values: readonly T[];
  readonly name?: (value: T) => string;
  readonly value: WidgetValue<T>;
}

/** A row of values, one of which is chosen. */
export class Choice<T> extends Widget {
  private readonly strip: Rect;

  constructor(
    bounds: Rect,
    private readonly options: ChoiceOptions<T>,
  ) {
    super(bounds, options);
    this.strip = afterCaption(bounds, options.caption);
  }

  override partAt(point: Point): number | undefined {
    if (!this.strip.contains(point)) return undefined;
    return Math.floor(
      ((point.x - this.strip.left) / this.strip.width) * this.options.values.length,
    );
  }

  press(part: number): void {
    const { values, value } = this.options;
    value.set(values[clamp(part, 0, values.length - 1)] as T);
  }

  override use(input: ActionInput): boolean {
    const step = Widget.stepOf(input);
    if (step !== 0) this.press(this.options.values.indexOf(this.options.value.get()) + step);
    return step !== 0;
  }

  draw(painter: Painter, { accent, isFocused, hovered }: Look): void {
    const {
      caption,
      values,
      value,
      name = (item: T): string => capitalised(String(item)),
    } = this.options;
    drawCaption(painter, this.bounds, caption);
    painter.box(this.strip, { fill: COLOUR.well, stroke: COLOUR.line });
    values.forEach((item, index) => {
      const cell = this.strip.column(index, values.length).grown(-4);
      const isChosen = item === value.get();
      if (isChosen || index === hovered)
        painter.box(cell, { fill: isChosen ? accent : COLOUR.hover }, RADIUS.control - 3);
      const colour = isChosen ? COLOUR.ink : COLOUR.text;
      painter.text(name(item), cell.centre, { font: FONT.button, colour, align: 'center' });
    });
    if (isFocused) drawFocusRing(painter, this.strip);
  }
}
