import type { SdlCalls } from './SdlCalls.ts';

/**
 * The true positions of one pad's sticks and triggers. The binding scales each from where it stood when
 * the pad was opened, so a trigger at rest reads 0.5, and a stick that was held then stays off centre.
 */
export class SdlAxes {
  /** In SDL's order. */
  private static readonly NAMES =
    'leftStickX leftStickY rightStickX rightStickY leftTrigger rightTrigger'.split(' ');
  private static readonly NEAR = 0.3;

  private readonly rested = new Set<string>();

  constructor(
    private readonly pad: number,
    private readonly calls: Pick<SdlCalls, 'firstAxisValue'> | undefined,
  ) {}

  /**
   * Undoes the scaling of a reported value. Asking SDL for the present one would lose a flick that is
   * over before the next poll. An axis that was held at the opening gives nothing until it is let go.
   */
  read(axis: string, scaled: number): number | undefined {
    const [usual, least] = axis.endsWith('Trigger') ? [-1, 0] : [0, -1];
    const first = this.calls?.firstAxisValue(this.pad, SdlAxes.NAMES.indexOf(axis)) ?? usual;
    const range = scaled < 0 ? 1 + first : 1 - first;
    const value = Math.max(least, first + (scaled || 0) * range);
    if (Math.min(Math.abs(first - usual), Math.abs(value)) < SdlAxes.NEAR) this.rested.add(axis);
    return this.rested.has(axis) ? value : undefined;
  }
}
