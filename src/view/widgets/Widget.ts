import type { Action, ActionInput, EditInput, FieldKind } from '../../input/Input.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import type { KeyCaps } from './KeyCaps.ts';

/** How a widget stands at the moment it is drawn. */
export interface Look {
  readonly accent: string;
  readonly caps: KeyCaps;
  readonly isFocused: boolean;
  /** Whether Enter would press it. */
  readonly hasEnter: boolean;
  /** Whether the keyboard is typing in a text field, where a letter is no shortcut. */
  readonly isTyping: boolean;
  /** The part under the pointer. */
  readonly hovered: number | undefined;
}

/** A value that lives elsewhere, for a widget to show and change. */
export interface WidgetValue<T> {
  get(): T;
  set(value: T): void;
}

export interface WidgetOptions {
  /** A line that explains it, shown while it has the focus or the pointer. */
  readonly tip?: string | (() => string);
  readonly isEnabled?: () => boolean;
  /** An action that presses it from anywhere on the screen. */
  readonly shortcut?: Action;
  /** Whether a held shortcut may go on pressing it. */
  readonly canRepeat?: boolean;
  /** A hidden widget answers only to its shortcut. */
  readonly isHidden?: () => boolean;
  /** Only Tab gives it the focus, so that stray movement keys cannot lead to it. */
  readonly isOffArrows?: boolean;
}

/** Something on screen that works by keyboard, by mouse and by touch. It is made of numbered parts. */
export abstract class Widget {
  /** Whether holding the button down and moving goes on pressing it. */
  readonly isDraggable: boolean = false;
  /** Whether Enter presses it while it has the focus. */
  readonly takesEnter: boolean = false;
  /** What is typed into it. A number's digits go to it wherever the focus is. */
  readonly fieldKind: FieldKind | undefined = undefined;
  /** A click leaves the focus where it was, unless it is on a widget that keys go on to use. */
  readonly takesFocusOnClick: boolean = false;
  /** Whether its hover is drawn in the moving layer, so that moving over it repaints nothing else. */
  readonly hasMovingHover: boolean = false;

  constructor(
    readonly bounds: Rect,
    private readonly common: WidgetOptions = {},
  ) {}

  get isEnabled(): boolean {
    return this.common.isEnabled?.() ?? true;
  }

  get isHidden(): boolean {
    return this.common.isHidden?.() ?? false;
  }

  get canRepeat(): boolean {
    return this.common.canRepeat ?? true;
  }

  get shortcut(): Action | undefined {
    return this.common.shortcut;
  }

  get isOffArrows(): boolean {
    return this.common.isOffArrows ?? false;
  }

  get tip(): string | undefined {
    const { tip } = this.common;
    return typeof tip === 'function' ? tip() : tip;
  }

  /** `hovered` is the part that was under the pointer before it moved. */
  partAt(point: Point, _hovered?: number): number | undefined {
    return this.bounds.contains(point) ? 0 : undefined;
  }

  /** Takes typed text. True if it used it. */
  type(_text: string, _isFocused: boolean): boolean {
    return false;
  }

  /** Takes an editing key while focused. */
  edit?(input: EditInput): void;

  /** Takes the right mouse button. */
  pressRight?(part: number, point: Point): void;

  /** The focus has come to it. */
  focus?(): void;

  /** Takes an action while focused. True if it used it. */
  use(_input: ActionInput): boolean {
    return false;
  }

  /** The pointer has moved while its button is held on a widget that `isDraggable`. */
  drag(point: Point): void {
    this.press(0, point);
  }

  /** `fingertip` is given if it was tapped. */
  abstract press(part: number, point: Point, fingertip?: number): void;

  abstract draw(painter: Painter, look: Look): void;

  /** -1 for left, 1 for right, and 0 for any other action. */
  protected static stepOf({ action }: ActionInput): number {
    return Number(action === 'right') - Number(action === 'left');
  }
}
