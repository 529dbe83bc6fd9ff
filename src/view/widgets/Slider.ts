import type { ActionInput } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { afterCaption, drawCaption, drawFocusRing } from './parts.ts';
import { type Look, Widget, type WidgetOptions, type WidgetValue } from './Widget.ts';

export interface SliderOptions extends WidgetOptions {
  readonly caption?: string;
  readonly max: number;
  /** How far an arrow key moves it. */
  readonly step?: number;
  /** Values to flag with a cross. */
  readonly flags?: (() => readonly number[]) | undefined;
  readonly value: WidgetValue<number>;
}

/** A whole number from 0 up, set by dragging or by the arrow keys. */
export class Slider extends Widget {
  override readonly isDraggable = true;

  private readonly area: Rect;
  private readonly track: Rect;

  constructor(
    bounds: Rect,
    private readonly options: SliderOptions,
  ) {
    super(bounds, options);
    this.area = afterCaption(bounds, options.caption ?? '');
    this.track = this.area.part(16, bounds.height / 2 - 3, this.area.width - 32, 6);
  }

  override partAt(point: Point): number | undefined {
    return this.area.contains(point) ? 0 : undefined;
  }

  press(_part: number, { x }: Point): void {
    this.moveTo(Math.round(((x - this.track.left) / this.track.width) * this.options.max));
  }

  override use(input: ActionInput): boolean {
    const direction = Widget.stepOf(input);
    if (direction !== 0)
      this.moveTo(this.options.value.get() + direction * (this.options.step ?? 1));
    return direction !== 0;
  }

  draw(painter: Painter, { accent, isFocused, hovered }: Look): void {
    const { caption = '', value, flags } = this.options;
    const knob = this.placeOf(value.get());
    drawCaption(painter, this.bounds, caption);
    painter.box(this.track, { fill: COLOUR.outline }, 3);
    painter.box(
      this.track.part(0, 0, knob.x - this.track.left, this.track.height),
      { fill: accent },
      3,
    );
    painter.disc(knob, hovered === undefined ? 10 : 12, { fill: COLOUR.text });
    for (const flag of flags?.() ?? []) {
      painter.disc(this.placeOf(flag), 8, { fill: COLOUR.bad });
      ICON.cross.draw(painter, this.placeOf(flag), 13, COLOUR.ink);
    }
    if (isFocused) drawFocusRing(painter, this.area.grown(-2));
  }

  private placeOf(value: number): Point {
    return this.track.at(
      (this.track.width * value) / Math.max(1, this.options.max),
      this.track.height / 2,
    );
  }

  private moveTo(target: number): void {
    const { value, max } = this.options;
    if (clamp(target, 0, max) !== value.get()) value.set(clamp(target, 0, max));
  }
}
