import type { Clock } from './Clock.ts';

export interface Timed<Event> {
  /** The earliest time at which it can have happened, so that it is never put off to a later frame. */
  readonly time: number;
  readonly event: Event;
}

export interface EventSource<Event> {
  readonly framesPerSecond: number;
  /** The events since the previous call, oldest first. */
  poll(): readonly Timed<Event>[];
}

/** What the loop drives. */
export interface Simulation<Event> {
  /** How soon it needs the loop again. */
  readonly activity: 'moving' | 'still' | 'hidden' | 'ended';
  handle(event: Event): void;
  tick(): void;
  /** The loop was held up for long enough that a player has lost track of the game. */
  stalled(): void;
  /** Draws if anything changed. `blend` is how far the present is between two ticks, from 0 to 1. */
  draw(blend: number): void;
  /** Spends a little time on slow work. It comes after the drawing, so that it holds no frame up. */
  work(): void;
}

/**
 * The game loop: the one owner of time and of events.
 *
 * The simulation moves in fixed steps, however fast frames come, and each event goes to the step in
 * which it happened. So a frame may run no steps or several, and the game is the same either way.
 */
export class GameLoop<Event> {
  /** A longer gap is a stall, such as a suspended laptop. It is dropped, not caught up on. */
  private static readonly MAX_CATCH_UP_MS = 100;
  /** A gap that a player notices, such as while a window is dragged on Windows. */
  private static readonly LONG_STALL_MS = 300;
  /** How often to look for events while nothing moves. */
  private static readonly POLL_MS = { still: 60, hidden: 250 } as const;
  /** Input tends to come in bursts, so after some the loop stays at the full rate for this long. */
  private static readonly ALERT_MS = 400;
  /** Keeps rounding from putting off a tick that is due exactly now. */
  private static readonly ROUNDING_MS = 1e-6;

  private readonly queue: Timed<Event>[] = [];
  private readonly stepMs: number;
  /** The time up to which the simulation has run. */
  private simulated: number;
  private latestEvent = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly source: EventSource<Event>,
    private readonly simulation: Simulation<Event>,
    stepsPerSecond: number,
  ) {
    this.stepMs = 1000 / stepsPerSecond;
    this.simulated = clock.now();
  }

  async run(): Promise<void> {
    let deadline = this.clock.now();
    for (;;) {
      this.frame();
      const { activity } = this.simulation;
      if (activity === 'ended') return;
      const now = this.clock.now();
      const isAlert = activity === 'moving' || now - this.latestEvent < GameLoop.ALERT_MS;
      const period = isAlert ? 1000 / this.source.framesPerSecond : GameLoop.POLL_MS[activity];
      // Each deadline follows from the last, so that small delays do not add up to a slower rate.
      deadline = Math.max(deadline + period, now - period);
      await this.clock.sleepUntil(deadline);
    }
  }

  /** One turn of the loop: gather events, run the steps that are due, draw, and work. */
  frame(): void {
    this.queue.push(...this.source.poll());
    const now = this.clock.now();
    if (now - this.simulated > GameLoop.LONG_STALL_MS) this.simulation.stalled();
    if (now - this.simulated > GameLoop.MAX_CATCH_UP_MS) this.simulated = now - this.stepMs;

    while (this.simulated + this.stepMs <= now + GameLoop.ROUNDING_MS) {
      this.simulated += this.stepMs;
      while (this.queue[0] && this.queue[0].time <= this.simulated) {
        this.latestEvent = now;
        this.simulation.handle((this.queue.shift() as Timed<Event>).event);
      }
      this.simulation.tick();
    }
    this.simulation.draw(Math.max(0, now - this.simulated) / this.stepMs);
    this.simulation.work();
  }
}
