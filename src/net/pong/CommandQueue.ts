import type { CommandCode } from './Protocol.ts';

/** One paddle's commands by tick. Those that are no longer needed are dropped from the front. */
export class CommandQueue {
  private readonly codes: CommandCode[] = [];
  private dropped = 0;

  /** The tick of the next command to come. */
  get length(): number {
    return this.dropped + this.codes.length;
  }

  at(tick: number): CommandCode | undefined {
    return this.codes[tick - this.dropped];
  }

  from(tick: number): CommandCode[] {
    return this.codes.slice(tick - this.dropped);
  }

  push(code: CommandCode): void {
    this.codes.push(code);
  }

  dropBefore(tick: number): void {
    this.dropped += this.codes.splice(0, tick - this.dropped).length;
  }
}
