import type { Pad } from './Pad.ts';

interface Press {
  readonly pad: Pad;
  readonly button: string;
  readonly at: number;
}

/**
 * A remapping tool makes one pad appear as two, and nothing says so but their presses. This tells a
 * press from its echo, and remembers which pads are twins.
 */
export class PadEchoes {
  /** 50 ms. */
  private static readonly ECHO_TICKS = 6;

  private readonly twins = new WeakMap<Pad, Pad>();
  private readonly heardAt = new WeakMap<Pad, number>();
  private readonly playedAlone = new WeakSet<Pad>();
  private recent: readonly Press[] = [];
  private ticks = 0;

  twinOf(pad: Pad): Pad | undefined {
    return this.twins.get(pad);
  }

  /** The pad has reported something, if only a stick's slight move. */
  hear(pad: Pad): void {
    this.heardAt.set(pad, this.ticks);
  }

  /** Notes a press. While `isShared`, two people may well press the same button together. */
  isEcho(pad: Pad, button: string, others: readonly Pad[], isShared: boolean): boolean {
    const first = this.recent.find((one) => one.button === button && others.includes(one.pad))?.pad;
    const areTwo = isShared && [pad, first].some((one) => one && this.playedAlone.has(one));
    if (first && !areTwo) this.twins.set(pad, first).set(first, pad);
    // The tool's own dead zone can make a stick's echo late, so one that is still held counts too.
    const isEcho = others
      .filter((other) => !isShared || other === this.twinOf(pad))
      .some((other) => other === first || other.held.includes(button));
    if (!isEcho) this.recent = [...this.recent, { pad, button, at: this.ticks }];
    return isEcho;
  }

  /** Gives a pad that was taken for a twin, and has turned out not to be one. */
  tick(): Pad | undefined {
    const { ECHO_TICKS } = PadEchoes;
    const [oldest, ...rest] = this.recent;
    if (++this.ticks <= (oldest?.at ?? Infinity) + ECHO_TICKS || !oldest) return undefined;
    this.recent = rest;
    const twin = this.twinOf(oldest.pad);
    if (twin && (this.heardAt.get(twin) ?? 0) >= oldest.at - ECHO_TICKS) return undefined;
    this.playedAlone.add(oldest.pad);
    this.part(oldest.pad);
    return twin;
  }

  part(pad: Pad): void {
    this.twins.delete(this.twinOf(pad) ?? pad);
    this.twins.delete(pad);
  }
}
