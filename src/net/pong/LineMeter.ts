import type { Arrival } from './Connection.ts';
import type { Update } from './Protocol.ts';

/** Measures the line: its round trip, its losses and its silences. Times are in milliseconds. */
export class LineMeter {
  private static readonly POOR = { ping: 200, loss: 0.2 } as const;
  private static readonly SMOOTHING = { ping: 0.05, loss: 0.01 } as const;
  private static readonly STALL = { gap: 2000, backlog: 100 } as const;
  /** Times travel as 16 bits. The highest value stands for no time at all. */
  private static readonly WRAP = 0xffff;

  #ping: number | undefined;
  private loss = 0;
  private theirTime: number | undefined;
  private tickedAt: number;
  /** The latest time that this program was held up, and a moment after it. */
  private stall = { from: 0, until: -Infinity };

  constructor(private heardAt: number) {
    this.tickedAt = heardAt;
  }

  /** Packets that piled up while this program was held up are all read as it goes on, but are no news. */
  tick(now: number): void {
    const { gap, backlog } = LineMeter.STALL;
    if (now - this.tickedAt > gap) this.stall = { from: this.tickedAt, until: now + backlog };
    this.tickedAt = now;
  }

  get ping(): number | undefined {
    return this.#ping;
  }

  get isPoor(): boolean {
    return (this.#ping ?? 0) > LineMeter.POOR.ping || this.loss > LineMeter.POOR.loss;
  }

  silence(now: number): number {
    return now - this.heardAt;
  }

  /** The echo is moved on by the time that it was held here, which is no part of the round trip. */
  stamps(now: number): Pick<Update, 'time' | 'echo'> {
    const { WRAP } = LineMeter;
    const echo =
      this.theirTime === undefined ? WRAP : Math.floor(this.theirTime + this.silence(now)) % WRAP;
    return { time: Math.floor(now) % WRAP, echo };
  }

  hear({ update: { time, echo }, at, missed }: Arrival): void {
    const { WRAP, SMOOTHING } = LineMeter;
    const lost = this.theirTime === undefined ? 0 : Math.min(missed, 30);
    this.loss = (1 - (1 - this.loss) * (1 - SMOOTHING.loss) ** lost) * (1 - SMOOTHING.loss);
    this.heardAt = at < this.stall.until ? this.stall.from : at;
    this.theirTime = time;
    const trip = (Math.ceil(at) - echo + WRAP) % WRAP;
    if (echo !== WRAP && trip < 5000)
      this.#ping =
        this.#ping === undefined ? trip : this.#ping + SMOOTHING.ping * (trip - this.#ping);
  }
}
