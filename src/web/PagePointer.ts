import type { FingerInput, PointerInput, WindowInput } from '../input/Input.ts';
import type { Point } from '../model/Point.ts';
import type { Viewport } from '../view/Viewport.ts';
import type { PageTextEntry } from './PageTextEntry.ts';

/** Turns the browser's pointer events into ours. */
export class PagePointer {
  /** A touchpad sends many small turns of the wheel, and this much of them is one notch. */
  private static readonly NOTCH = 50;
  /** In CSS pixels. */
  private static readonly FINGERTIP = 40;

  private turned = 0;

  constructor(
    private readonly queue: (event: WindowInput) => void,
    private readonly viewport: () => Viewport,
    private readonly entry: PageTextEntry,
  ) {}

  listen(): void {
    const { queue } = this;
    const on = (
      name: `pointer${'move' | 'down' | 'up' | 'cancel'}`,
      ofFinger: FingerInput['type'],
      ofMouse: (button: number) => PointerInput['type'] | undefined,
    ): void =>
      addEventListener(name, (event) => {
        const at = this.viewport().toPicture(event.clientX, event.clientY);
        const type = ofMouse(event.button);
        if (PagePointer.isFinger(event)) this.touch(ofFinger, at, event);
        else if (type) queue({ type, x: at.x, y: at.y });
      });
    on('pointermove', 'fingerMove', () => 'pointerMove');
    on(
      'pointerdown',
      'fingerDown',
      (button) => (['pointerDown', undefined, 'rightDown'] as const)[button],
    );
    on('pointerup', 'fingerUp', () => 'pointerUp');
    on('pointercancel', 'fingerLost', () => 'pointerUp');
    document.documentElement.addEventListener('pointerleave', (event) => {
      if (!PagePointer.isFinger(event)) queue({ type: 'pointerLeave' });
    });
    if (matchMedia('(pointer: coarse)').matches) queue({ type: 'touchScreen' });
    addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('wheel', (event) => this.turn(event));
  }

  /** A pen counts as one. A pointer that the browser cannot name does not. */
  private static isFinger({ pointerType }: PointerEvent): boolean {
    return pointerType === 'touch' || pointerType === 'pen';
  }

  private touch(type: FingerInput['type'], at: Point, event: PointerEvent): void {
    const beside = this.viewport().toPicture(event.clientX + PagePointer.FINGERTIP, event.clientY);
    this.queue({ type, finger: event.pointerId, at, fingertip: beside.x - at.x });
    if (type === 'fingerUp') this.entry.tap(at, event);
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
