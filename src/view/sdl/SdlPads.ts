import { EventEmitter } from 'node:events';
import type { Sdl } from '@kmamal/sdl';
import type { PadInput, PadMake } from '../../input/Input.ts';
import { SdlAxes } from './SdlAxes.ts';
import { RUMBLE } from '../Display.ts';
import type { SdlCalls } from './SdlCalls.ts';
import type { SdlLibrary } from './SdlLoader.ts';

type Controller = Sdl.Controller.ControllerInstance;

/**
 * Opens every gamepad and reports what it does. A pad is never closed from here, because closing one
 * with events pending is a crash: the binding closes it when it is unplugged, and at exit.
 */
export class SdlPads {
  /** By SDL's id, which is never used twice. Undefined for one that would not open, or has gone. */
  private readonly seen = new Map<number, Controller | undefined>();

  constructor(
    private readonly sdl: SdlLibrary,
    private readonly calls: SdlCalls | undefined,
    private readonly queue: (event: PadInput) => void,
  ) {}

  /**
   * Pumps all of SDL's events, as reading any list of devices does. It goes by the list, since the binding
   * can name the wrong pad when one is removed, and misses a quick replug.
   */
  poll(): void {
    for (const device of this.sdl.controller.devices)
      if (!this.seen.has(device.id)) this.seen.set(device.id, this.open(device));
  }

  rumble(pad: number): void {
    const { low, high, milliseconds } = RUMBLE;
    const controller = this.seen.get(pad);
    if (controller?.hasRumble) this.attempt(() => controller.rumble(low, high, milliseconds));
  }

  private open(device: Sdl.Controller.Device): Controller | undefined {
    const controller = this.attempt(() => this.sdl.controller.openDevice(device));
    if (!controller) return undefined;
    const { id: pad } = device;
    // Otherwise a listener turns the binding's fast polling on, and keeps the process alive.
    if (controller instanceof EventEmitter) controller.removeAllListeners('newListener');
    // The binding ends a rumble from a timer, which throws if the pad has been pulled out by then.
    const stopRumble = controller.stopRumble.bind(controller);
    controller.stopRumble = () => this.attempt(stopRumble);

    controller.on('buttonDown', ({ button }) =>
      this.queue({ type: 'padButton', pad, button, isDown: true }),
    );
    controller.on('buttonUp', ({ button }) =>
      this.queue({ type: 'padButton', pad, button, isDown: false }),
    );
    const axes = new SdlAxes(pad, this.calls);
    controller.on('axisMotion', ({ axis, value: scaled }) => {
      const value = axes.read(axis, scaled);
      if (value !== undefined) this.queue({ type: 'padAxis', pad, axis, value });
    });
    controller.on('close', () => {
      this.seen.set(pad, undefined);
      this.queue({ type: 'padRemoved', pad });
    });
    this.queue({ type: 'padAdded', pad, make: this.makeOf(device) });
    return controller;
  }

  private makeOf({ type }: Sdl.Controller.Device): PadMake {
    if (type?.startsWith('ps')) return 'playstation';
    return type?.startsWith('nintendo') ? 'nintendo' : 'xbox';
  }

  /** A pad can vanish between any two calls. */
  private attempt<Result>(call: () => Result): Result | undefined {
    try {
      return call();
    } catch {
      return undefined;
    }
  }
}
