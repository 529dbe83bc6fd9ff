import type { Exchange } from './Rollback.ts';

/**
 * Keeps the two sides at the same tick. The one that is ahead must guess further, and so sees more
 * corrections; it gives way by letting a single tick pass now and then.
 */
export class Pacer {
  private static readonly SMOOTHING = 0.05;
  /** For a lead of more than so many ticks, how many to play between two that are let pass. */
  private static readonly GAPS = [
    [6, 8],
    [1.5, 30],
  ] as const;

  /** How many ticks ahead this side is, on average. */
  private lead = 0;
  private ticksPlayed = 0;

  /** Each side looks ahead of what it has received by the delay of the line, which so cancels out. */
  compare(ours: Exchange, theirs: Exchange): void {
    const reach = ({ first, commands, received }: Exchange): number =>
      first + commands.length - received;
    this.lead += Pacer.SMOOTHING * ((reach(ours) - reach(theirs)) / 2 - this.lead);
  }

  /** Asked once a tick. */
  shouldWait(): boolean {
    const [, gap = Infinity] = Pacer.GAPS.find(([lead]) => this.lead > lead) ?? [];
    if (this.ticksPlayed++ < gap) return false;
    this.ticksPlayed = 0;
    this.lead--;
    return true;
  }
}
