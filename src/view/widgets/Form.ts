import type { Action, ActionInput, Input, PointerInput } from '../../input/Input.ts';
import { Pads } from '../../input/Pads.ts';
import { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import type { KeyCaps } from './KeyCaps.ts';
import { ARROW_STEPS } from './parts.ts';
import type { Widget } from './Widget.ts';

/** The widgets of a screen: it keeps the focus and the hover, and hands each input to the right one. */
export class Form {
  private all: readonly Widget[] = [];
  #focused: Widget | undefined;
  /** What Enter presses when the focused widget has no use for it. */
  private primary: Widget | undefined;
  /** Where the focus began, and where it returns to from a text field. */
  private home: Widget | undefined;
  private hover: { readonly widget: Widget; readonly part: number } | undefined;
  private dragged: Widget | undefined;
  private pointer: Point | undefined;
  /** The key that last moved the focus. */
  private steering: string | undefined;

  get focused(): Widget | undefined {
    return this.#focused;
  }

  get tip(): string | undefined {
    const hovered = this.hover?.widget;
    return (hovered?.isHidden ? undefined : hovered?.tip) ?? this.#focused?.tip;
  }

  get textAreas(): Rect[] {
    return this.widgets.filter(({ fieldKind }) => fieldKind === 'text').map(({ bounds }) => bounds);
  }

  show(widgets: readonly Widget[], focused?: Widget, primary?: Widget): void {
    this.all = widgets;
    this.#focused = this.home = focused;
    this.primary = primary;
    this.dragged = this.steering = undefined;
    this.pointAt(this.pointer);
  }

  /** Gives the layer that must be drawn again, if the input changed how the form looks. */
  handle(input: Input): 'still' | 'moving' | undefined {
    const before = this.hover;
    if (!this.take(input)) return undefined;
    const isOnlyHover = input.type === 'pointerMove' && !this.dragged;
    const isQuiet = [before, this.hover].every((hover) => hover?.widget.hasMovingHover ?? true);
    return isOnlyHover && isQuiet ? 'moving' : 'still';
  }

  /** The part of a widget that is under the pointer. */
  hoveredIn(widget: Widget): number | undefined {
    return this.hover?.widget === widget && widget.isEnabled ? this.hover.part : undefined;
  }

  /** Moves the hover. True if it is now on something else. */
  pointAt(point: Point | undefined): boolean {
    const before = this.hover;
    this.pointer = point;
    this.hover = undefined;
    for (const widget of point ? this.widgets : []) {
      const part =
        point && widget.partAt(point, before?.widget === widget ? before.part : undefined);
      if (part !== undefined && widget.isEnabled) this.hover = { widget, part };
    }
    return before?.widget !== this.hover?.widget || before?.part !== this.hover?.part;
  }

  draw(painter: Painter, accent: string, caps: KeyCaps): void {
    for (const widget of this.widgets) {
      widget.draw(painter, {
        accent,
        caps,
        hovered: this.hoveredIn(widget),
        isFocused: widget === this.#focused,
        isTyping: this.#focused?.fieldKind === 'text',
        hasEnter: widget === this.enterTarget,
      });
    }
  }

  private get widgets(): Widget[] {
    return this.all.filter(({ isHidden }) => !isHidden);
  }

  private get enterTarget(): Widget | undefined {
    return this.#focused?.takesEnter && this.#focused.isEnabled ? this.#focused : this.primary;
  }

  private take(input: Input): boolean {
    switch (input.type) {
      case 'action':
        return this.obey(input);
      case 'text':
        return this.typeText(input.text);
      case 'edit':
        this.#focused?.edit?.(input);
        return true;
      case 'pointerMove':
        return this.move(this.aimOf(input));
      case 'pointerDown':
      case 'rightDown':
        return this.press(input);
      case 'pointerLeave':
        return this.pointAt(undefined);
      case 'pointerUp':
      case 'blur':
        this.dragged = undefined;
        return false;
      default:
        return false;
    }
  }

  /** A finger that lands on nothing means the nearest widget that it covers. */
  private aimOf({ x, y, fingertip }: PointerInput): Point {
    const point = new Point(x, y);
    if (!fingertip || this.dragged) return point;
    const [nearest = point] = this.widgets
      .map(({ bounds }) => bounds.nearestTo(point))
      .filter((one) => Math.max(Math.abs(one.x - x), Math.abs(one.y - y)) <= fingertip / 2)
      .sort((a, b) => a.distanceTo(point) - b.distanceTo(point));
    return nearest;
  }

  private move(point: Point): boolean {
    this.dragged?.drag(point);
    return this.pointAt(point) || this.dragged !== undefined;
  }

  private press(input: PointerInput): boolean {
    const [point, isRight] = [this.aimOf(input), input.type === 'rightDown'];
    const hasHoverChanged = this.pointAt(point);
    if (!this.hover || (isRight && !this.hover.widget.pressRight)) return hasHoverChanged;
    const { widget, part } = this.hover;
    if (input.isDrag && !widget.isDraggable) return hasHoverChanged;
    const isNew = widget.takesFocusOnClick && widget !== this.#focused;
    if (isNew) this.#focused = widget;
    if (widget.isDraggable) this.dragged = widget;
    if (isRight) widget.pressRight?.(part, point);
    else widget.press(part, point, input.fingertip);
    if (isNew) widget.focus?.();
    return true;
  }

  private typeText(text: string): boolean {
    const candidates = this.#focused ? [this.#focused, ...this.widgets] : this.widgets;
    const widget = candidates.find((candidate) =>
      candidate.type(text, candidate === this.#focused),
    );
    if (widget) this.#focused = widget;
    return widget !== undefined;
  }

  private obey(input: ActionInput): boolean {
    const { action } = input;
    if (input.isDigit && this.widgets.some(({ fieldKind }) => fieldKind === 'number')) return false;
    if (this.leavesText(action)) return true;
    if (this.#focused?.isEnabled && this.#focused.use(input)) return true;
    // Where there is nothing to pause, a pad's Start goes ahead, as it does in other games.
    const goesAhead = action === 'confirm' || (action === 'pause' && Pads.ownerOf(input.key));
    const target =
      this.all.find(({ shortcut }) => shortcut === action) ??
      (goesAhead ? this.enterTarget : undefined);
    if (target?.isEnabled && (target.canRepeat || !input.isRepeat)) {
      target.press(0, target.bounds.centre);
      return true;
    }
    const direction = ARROW_STEPS[action];
    // A key still held from play does not move the focus.
    if (direction && input.isRepeat && input.key !== this.steering) return false;
    this.steering = input.key;
    const next = direction ? this.nearest(direction) : this.inOrder(action);
    if (!next) return false;
    this.#focused = next;
    next.focus?.();
    // The keyboard has taken over, so the tip should be the focused widget's.
    this.hover = undefined;
    return true;
  }

  /** Escape ends the typing, and so does Enter unless the form has a main button for it. */
  private leavesText(action: Action): boolean {
    const isDone = action === 'back' || (action === 'confirm' && !this.primary?.isEnabled);
    if (!isDone || this.#focused?.fieldKind !== 'text' || this.#focused === this.home) return false;
    this.#focused = this.home;
    return true;
  }

  private inOrder(action: string): Widget | undefined {
    if (action !== 'next' && action !== 'previous') return undefined;
    const order = action === 'next' ? this.widgets : this.widgets.toReversed();
    const start = order.findIndex((widget) => widget === this.#focused) + 1;
    return [...order.slice(start), ...order.slice(0, start)].find(({ isEnabled }) => isEnabled);
  }

  /** The closest widget that lies wholly in a direction, with those straight ahead preferred. */
  private nearest(direction: Point): Widget | undefined {
    const from = this.#focused?.bounds;
    if (!from) return undefined;
    const cost = ({ bounds: to }: Widget): number => {
      const across = [to.left - from.right, from.left - to.right];
      const down = [to.top - from.bottom, from.top - to.bottom];
      const [ahead, aside] = direction.x === 0 ? [down, across] : [across, down];
      const gap = ahead[direction.x + direction.y > 0 ? 0 : 1] as number;
      const offset = Math.max(0, ...aside);
      const isAhead = gap >= 0 && (direction.x === 0 || offset === 0);
      return isAhead ? gap + offset / 2 : Infinity;
    };
    return this.widgets
      .filter((widget) => widget.isEnabled && !widget.isOffArrows && cost(widget) < Infinity)
      .sort((a, b) => cost(a) - cost(b))[0];
  }
}
