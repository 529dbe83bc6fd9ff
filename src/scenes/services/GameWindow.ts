import type { WindowInput } from '../../input/Input.ts';
import { Point } from '../../model/Point.ts';
import type { Settings } from '../../storage/settings/Settings.ts';
import type { Display } from '../../view/Display.ts';

/** The window as scenes know it: what its events have told so far, and the choices that are remembered. */
export class GameWindow {
  #pointer: Point | undefined;
  #isMinimised = false;
  private hasFocus = true;

  constructor(
    private readonly display: Display,
    private readonly settings: Settings,
  ) {}

  get isFullscreen(): boolean {
    return this.display.isFullscreen;
  }

  set isFullscreen(fullscreen: boolean) {
    this.display.isFullscreen = fullscreen;
    this.settings.change({ fullscreen });
  }

  get offers(): Pick<Display, 'cannotQuit' | 'downloads' | 'pickFile'> {
    return this.display;
  }

  /** The face of a button that leaves a game. */
  get quitLabel(): string {
    return this.display.cannotQuit ? 'Leave' : 'Quit';
  }

  /** A page's size is not the game's to decide. */
  get canResize(): boolean {
    return this.display.isResizable !== undefined;
  }

  /** What a friend is sent for a board: a link where there can be one, and otherwise its code. */
  linkOr(code: string): string {
    return this.display.linkTo?.(code) ?? code;
  }

  get isResizable(): boolean {
    return this.display.isResizable ?? false;
  }

  set isResizable(resizable: boolean) {
    this.display.isResizable = resizable;
    this.settings.change({ resizable });
  }

  get pointer(): Point | undefined {
    return this.#pointer;
  }

  get isMinimised(): boolean {
    return this.#isMinimised;
  }

  /** Whether it is on the screen and has the focus. */
  get isAttended(): boolean {
    return this.hasFocus && !this.#isMinimised;
  }

  follow(event: WindowInput): void {
    if (event.type === 'focus' || event.type === 'blur') this.hasFocus = event.type === 'focus';
    if ('x' in event) this.#pointer = new Point(event.x, event.y);
    else if (event.type === 'pointerLeave') this.#pointer = undefined;
    else if (event.type === 'minimize') this.#isMinimised = true;
    else if (event.type === 'focus' || event.type === 'restore') this.#isMinimised = false;
  }
}
