import type { PongEvent } from '../../model/pong/PongGame.ts';

interface Told {
  readonly tick: number;
  readonly what: string;
}

/** Lets each predicted event through once, however often a rollback plays its tick again. */
export class Announcer {
  /** A correction moves an event a little. Within a quarter of a second it is still the same one. */
  private static readonly SAME_WITHIN_TICKS = 30;

  private told: Told[] = [];
  /** Told already, but undone by a rollback and not yet played again. */
  private undone: Told[] = [];

  /** Whether an event tells of the score, and so must wait until both sides' commands confirm it. */
  static isDecisive({ type }: PongEvent): boolean {
    return type === 'point' || type === 'count' || type === 'won' || type === 'lost';
  }

  /** Of a tick's events, those that need no confirming and that the player has not had. */
  sift(tick: number, events: readonly PongEvent[]): PongEvent[] {
    return events.filter((event) => {
      if (Announcer.isDecisive(event)) return false;
      const what = 'side' in event ? `${event.type} ${event.side}` : event.type;
      const earlier = this.undone.findIndex(
        (one) => one.what === what && Math.abs(one.tick - tick) <= Announcer.SAME_WITHIN_TICKS,
      );
      this.told.push({ tick, what });
      if (earlier >= 0) this.undone.splice(earlier, 1);
      return earlier < 0;
    });
  }

  rollBackTo(tick: number): void {
    const recent = this.undone.filter((one) => one.tick >= tick - Announcer.SAME_WITHIN_TICKS);
    this.undone = [...recent, ...this.told.filter((one) => one.tick >= tick)];
    this.told = [];
  }

  /** The ticks before this one will never be played again. */
  forgetBefore(tick: number): void {
    while (this.told[0] && this.told[0].tick < tick) this.told.shift();
  }
}
