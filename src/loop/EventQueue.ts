import type { Clock } from './Clock.ts';
import type { Timed } from './GameLoop.ts';

/** Gathers a platform's events between two polls. */
export class EventQueue<Event> {
  private events: Timed<Event>[] = [];
  private takenAt = 0;

  constructor(private readonly clock: Pick<Clock, 'now'>) {}

  /** It gets the time of the previous poll. That of the next would lie past the frame's last tick, and cost a frame. */
  add(event: Event): void {
    this.events.push({ time: this.takenAt, event });
  }

  take(): readonly Timed<Event>[] {
    const { events } = this;
    this.events = [];
    this.takenAt = this.clock.now();
    return events;
  }
}
