import type { PadInput, PadMake } from '../input/Input.ts';
import { RUMBLE } from '../view/Display.ts';

/** In the order of the standard mapping, by SDL's names. The triggers are axes there. */
const BUTTONS =
  'a b x y leftShoulder rightShoulder leftTrigger rightTrigger back start leftStick rightStick dpadUp dpadDown dpadLeft dpadRight'.split(
    ' ',
  );
const AXES = ['leftStickX', 'leftStickY', 'rightStickX', 'rightStickY'];

/** A browser reports no pad's changes, so each poll compares every pad with what it was. */
export class PagePads {
  private readonly states = new Map<number, readonly number[]>();

  constructor(private readonly queue: (event: PadInput) => void) {}

  poll(): void {
    const { pads, states, queue } = this;
    for (const pad of states.keys())
      if (!pads.some(({ index }) => index === pad) && states.delete(pad))
        queue({ type: 'padRemoved', pad });
    for (const { index: pad, id, buttons, axes } of pads) {
      const before = states.get(pad);
      const state = [
        ...BUTTONS.map((_, at) => buttons[at]?.value ?? 0),
        ...AXES.map((_, at) => axes[at] ?? 0),
      ];
      if (!before) queue({ type: 'padAdded', pad, make: PagePads.makeOf(id) });
      states.set(pad, state);
      [...BUTTONS, ...AXES].forEach((name, at) => {
        const value = state[at] as number;
        if (value === (before?.[at] ?? 0)) return;
        if (at >= BUTTONS.length || name.endsWith('Trigger'))
          queue({ type: 'padAxis', pad, axis: name, value });
        else queue({ type: 'padButton', pad, button: name, isDown: value > 0 });
      });
    }
  }

  rumble(pad: number): void {
    const motor = this.pads.find(({ index }) => index === pad)?.vibrationActuator as
      GamepadHapticActuator | null | undefined;
    void motor?.playEffect('dual-rumble', {
      duration: RUMBLE.milliseconds,
      strongMagnitude: RUMBLE.low,
      weakMagnitude: RUMBLE.high,
    });
  }

  /** A page that is not served securely may be shown none. */
  private get pads(): Gamepad[] {
    return 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
  }

  /** By the maker's USB number. */
  private static makeOf(id: string): PadMake {
    return id.includes('054c') ? 'playstation' : id.includes('057e') ? 'nintendo' : 'xbox';
  }
}
