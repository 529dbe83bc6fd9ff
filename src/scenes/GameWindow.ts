import type { WindowInput } from '../input/Input.ts';
import { Point } from '../model/Point.ts';

/** What the window's events have told of it so far. */
export class WindowState {
  #pointer: Point | undefined;
  #isMinimised = false;

  get pointer(): Point | undefined {
    return this.#pointer;
  }

  get isMinimised(): boolean {
    return this.#isMinimised;
  }

  follow(event: WindowInput): void {
    if ('x' in event) this.#pointer = new Point(event.x, event.y);
    else if (event.type === 'pointerLeave') this.#pointer = undefined;
    else if (event.type === 'minimize') this.#isMinimised = true;
    else if (event.type === 'focus' || event.type === 'restore') this.#isMinimised = false;
  }
}
