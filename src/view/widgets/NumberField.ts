import type { ActionInput } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { afterCaption, drawCaption, drawFocusRing } from './parts.ts';
import { Widget, type WidgetValue, type Look, type WidgetOptions } from './Widget.ts';

export interface NumberFieldOptions extends WidgetOptions {
  readonly caption: string;
  readonly min: number;
  readonly max: number;
  readonly value: WidgetValue<number>;
}

/** A whole number, typed or stepped. Only a valid one reaches its value. */
export class NumberField extends Widget {
  private static readonly MAX_TYPED = 4;

  override readonly fieldKind = 'number';
  override readonly takesFocusOnClick = true;

  private readonly field: Rect;
  /** The minus button, the number and the plus button. */
  private readonly parts: readonly [Rect, Rect, Rect];
  /** What is being typed, if anything is. */
  private typed: string | undefined;

  constructor(
    bounds: Rect,
    private readonly options: NumberFieldOptions,
  ) {
    super(bounds, options);
    const field = (this.field = afterCaption(bounds, options.caption));
    const side = field.height + 12;
    this.parts = [
      field.part(0, 0, side, field.height),
      field.part(side, 0, field.width - 2 * side, field.height),
      field.part(field.width - side, 0, side, field.height),
    ];
  }

  /** What is wrong with the text in the field, if anything is. */
  get problem(): string | undefined {
    const { caption, min, max } = this.options;
    const isValid =
      this.typed === undefined ||
      (/^\d+$/.test(this.typed) && clamp(Number(this.typed), min, max) === Number(this.typed));
    return isValid ? undefined : `${caption} must be a whole number from ${min} to ${max}.`;
  }

  override partAt(point: Point): number | undefined {
    const part = this.parts.findIndex((rect) => rect.contains(point));
    return part < 0 ? undefined : part;
  }

  /** Typing replaces the number. A sign or a point is taken too, so that "-1" is not read as 1. */
  override type(text: string): boolean {
    if (!/^[\d.,-]$/.test(text)) return false;
    this.retype(`${this.typed ?? ''}${text}`.slice(0, NumberField.MAX_TYPED));
    return true;
  }

  press(part: number): void {
    const { value, min, max } = this.options;
    this.typed = undefined;
    value.set(clamp(value.get() + part - 1, min, max));
  }

  override use(input: ActionInput): boolean {
    const step = Widget.stepOf(input);
    if (step !== 0) this.press(step + 1);
    else if (input.action === 'erase') this.retype(this.text.slice(0, -1));
    return step !== 0 || input.action === 'erase';
  }

  draw(painter: Painter, { accent, isFocused, hovered }: Look): void {
    drawCaption(painter, this.bounds, this.options.caption);
    painter.box(this.field, { fill: COLOUR.well, stroke: this.problem ? COLOUR.bad : COLOUR.line });
    for (const [part, icon] of [
      [0, ICON.minus],
      [2, ICON.plus],
    ] as const) {
      painter.box(
        this.parts[part].grown(-4),
        { fill: hovered === part ? COLOUR.hover : COLOUR.raised },
        5,
      );
      icon.draw(painter, this.parts[part].centre, 20, COLOUR.text);
    }
    const { centre } = this.field;
    const width = painter.text(this.text, centre, {
      font: FONT.heading,
      colour: this.problem ? COLOUR.bad : accent,
      align: 'center',
    });
    if (!isFocused) return;
    painter.line(
      [centre.shifted(width / 2 + 5, -11), centre.shifted(width / 2 + 5, 11)],
      COLOUR.muted,
      2,
    );
    drawFocusRing(painter, this.field);
  }

  private get text(): string {
    return this.typed ?? String(this.options.value.get());
  }

  private retype(text: string): void {
    this.typed = text;
    if (!this.problem) this.options.value.set(Number(text));
  }
}
