import type { PadMake, PlayerNumber } from './Input.ts';

/** One gamepad, read as buttons: a pulled trigger is one, and so is a stick's direction, such as "leftStickUp". */
export class Pad {
  /** A worn stick rests as much as a third of the way out. The gaps keep a direction from chattering. */
  private static readonly TRAVEL = { press: 0.5, release: 0.35, lead: 0.2 } as const;
  private static readonly DIRECTIONS = [
    ['Up', 'Y', -1],
    ['Down', 'Y', 1],
    ['Left', 'X', -1],
    ['Right', 'X', 1],
  ] as const;

  private readonly axes = new Map<string, number>();
  #held: readonly string[] = [];

  constructor(
    readonly id: number,
    readonly make: PadMake,
    public player: PlayerNumber,
  ) {}

  get held(): readonly string[] {
    return this.#held;
  }

  set(button: string, isDown: boolean): void {
    this.hold([button], isDown ? [button] : []);
  }

  /** A stick holds its stronger direction. While `areAxesApart`, each of its two axes counts by itself. */
  move(axis: string, value: number, areAxesApart: boolean): void {
    const { press, release, lead } = Pad.TRAVEL;
    this.axes.set(axis, value);
    const part = axis.replace(/[XY]$/, '');
    const pushes =
      part === axis
        ? [{ button: axis, travel: value }]
        : Pad.DIRECTIONS.map(([name, along, sign]) => ({
            button: part + name,
            travel: sign * (this.axes.get(part + along) ?? 0),
          }));
    const strength = ({ button, travel }: (typeof pushes)[number]): number =>
      travel + (this.#held.includes(button) ? lead : 0);
    const active = pushes
      .filter(({ button, travel }) => travel > (this.#held.includes(button) ? release : press))
      .sort((a, b) => strength(b) - strength(a));
    this.hold(
      pushes.map(({ button }) => button),
      active.slice(0, areAxesApart ? 2 : 1).map(({ button }) => button),
    );
  }

  releaseAll(): void {
    this.#held = [];
  }

  private hold(among: readonly string[], buttons: readonly string[]): void {
    this.#held = [...this.#held.filter((button) => !among.includes(button)), ...buttons];
  }
}
