import type { KeyInput, PadInput, Player } from './Input.ts';

interface Pad {
  /** From 0: the lowest that was free when it was plugged in. */
  readonly slot: number;
  readonly axes: Map<string, number>;
  /** The key that each button, trigger or stick is holding down, in the order of pressing. */
  readonly held: Map<string, string>;
}

/**
 * Makes gamepads look like keyboards. A button, a pulled trigger or a pushed stick is a key such as
 * "Pad1:a" or "Pad2:leftStickUp", which goes down, repeats and comes up.
 */
export class Pads {
  /** A worn stick rests as much as a third of the way out. The gap keeps a key from chattering. */
  private static readonly TRAVEL = { press: 0.5, release: 0.35 } as const;
  private static readonly REPEAT_TICKS = { first: 45, next: 12 } as const;
  private static readonly DIRECTIONS = [
    ['Up', 'Y', -1],
    ['Down', 'Y', 1],
    ['Left', 'X', -1],
    ['Right', 'X', 1],
  ] as const;

  private readonly pads = new Map<number, Pad>();
  private repeating: { readonly key: string; ticksLeft: number } | undefined;

  static keyOf(player: Player, button: string): string {
    return `Pad${player}:${button}`;
  }

  /** Whose pad a key is on, if it is on one. */
  static ownerOf(key: string): Player | undefined {
    return ([1, 2] as const).find((player) => key.startsWith(Pads.keyOf(player, '')));
  }

  /** The first pad is player 1's, the second player 2's, and so on in turn. */
  playerOf(id: number): Player | undefined {
    const pad = this.pads.get(id);
    return pad && (pad.slot % 2 === 0 ? 1 : 2);
  }

  idsOf(player: Player): number[] {
    return [...this.pads.keys()].filter((id) => this.playerOf(id) === player);
  }

  read(input: PadInput): KeyInput[] {
    const { pad: id } = input;
    if (input.type === 'padAdded') this.add(id);
    if (input.type === 'padRemoved') return this.remove(id);
    if (input.type === 'padButton')
      return this.hold(id, input.button, input.isDown ? input.button : undefined);
    return input.type === 'padAxis' ? this.move(id, input.axis, input.value) : [];
  }

  /** The repeat of the latest key, when one is due. */
  tick(): KeyInput[] {
    const { repeating } = this;
    if (!repeating || --repeating.ticksLeft > 0) return [];
    repeating.ticksLeft = Pads.REPEAT_TICKS.next;
    return [{ type: 'keyDown', key: repeating.key, isRepeat: true }];
  }

  stopRepeating(): void {
    this.repeating = undefined;
  }

  private add(id: number): void {
    const taken = [...this.pads.values()].map(({ slot }) => slot);
    let slot = 0;
    while (taken.includes(slot)) slot++;
    if (!this.pads.has(id)) this.pads.set(id, { slot, axes: new Map(), held: new Map() });
  }

  private remove(id: number): KeyInput[] {
    const parts = [...(this.pads.get(id)?.held.keys() ?? [])];
    const released = parts.flatMap((part) => this.hold(id, part, undefined));
    this.pads.delete(id);
    return released;
  }

  /** A stick holds one direction at a time, and keeps it until it comes most of the way back. */
  private move(id: number, axis: string, value: number): KeyInput[] {
    const pad = this.pads.get(id);
    if (!pad) return [];
    pad.axes.set(axis, value);
    const part = axis.replace(/[XY]$/, '');
    const pushes: (readonly [button: string, travel: number])[] =
      part === axis
        ? [[axis, value]]
        : Pads.DIRECTIONS.map(([name, along, sign]) => [
            part + name,
            sign * (pad.axes.get(part + along) ?? 0),
          ]);
    // A stick can also be clicked, and that button has the stick's own name.
    const source = `${part} axis`;
    const kept = pushes.find(
      ([button, travel]) => button === pad.held.get(source) && travel > Pads.TRAVEL.release,
    );
    const [furthest] = pushes
      .filter(([, travel]) => travel > Pads.TRAVEL.press)
      .sort(([, a], [, b]) => b - a);
    return this.hold(id, source, (kept ?? furthest)?.[0]);
  }

  private hold(id: number, source: string, button: string | undefined): KeyInput[] {
    const [pad, player] = [this.pads.get(id), this.playerOf(id)];
    const before = pad?.held.get(source);
    if (!pad || !player || before === button) return [];
    const events: KeyInput[] = [];
    if (before !== undefined) {
      const key = Pads.keyOf(player, before);
      pad.held.delete(source);
      if (this.repeating?.key === key) this.stopRepeating();
      events.push({ type: 'keyUp', key });
    }
    if (button !== undefined) {
      const key = Pads.keyOf(player, button);
      pad.held.set(source, button);
      this.repeating = { key, ticksLeft: Pads.REPEAT_TICKS.first };
      events.push({ type: 'keyDown', key });
    }
    return events;
  }
}
