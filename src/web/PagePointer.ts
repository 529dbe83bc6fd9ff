import type { WindowInput } from '../input/Input.ts';
import type { Point } from '../model/Point.ts';
import type { Viewport } from '../view/Viewport.ts';

/** Turns the browser's pointer events into ours. */
export class PagePointer {
  /** A touchpad sends many small turns of the wheel, and this much of them is one notch. */
  private static readonly NOTCH = 50;

  private turned = 0;

  constructor(
    private readonly queue: (event: WindowInput) => void,
    private readonly viewport: () => Viewport,
  ) {}

  listen(): void {
    const { queue } = this;
    const at = ({ clientX, clientY }: PointerEvent): Pick<Point, 'x' | 'y'> => {
      const { x, y } = this.viewport().toPicture(clientX, clientY);
      return { x, y };
    };
    addEventListener('pointermove', (event) => queue({ type: 'pointerMove', ...at(event) }));
    addEventListener('pointerdown', (event) => {
      if (event.button === 0 || event.button === 2)
        queue({ type: event.button === 0 ? 'pointerDown' : 'rightDown', ...at(event) });
    });
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => queue({ type: 'pointerUp', ...at(event) }));
    document.documentElement.addEventListener('pointerleave', () =>
      queue({ type: 'pointerLeave' }),
    );
    addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('wheel', (event) => this.turn(event));
  }

  /** With Ctrl the wheel is the browser's zoom. */
  private turn({ deltaY, deltaMode, ctrlKey }: WheelEvent): void {
    if (ctrlKey) return;
    this.turned += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * PagePointer.NOTCH;
    if (Math.abs(this.turned) < PagePointer.NOTCH) return;
    this.queue({ type: 'wheel', isUp: this.turned < 0 });
    this.turned = 0;
  }
}
