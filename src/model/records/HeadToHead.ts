import type { Result } from '../Mode.ts';

/** The latest run of games between two people at one machine. A break of four hours ends it. */
export class HeadToHead {
  private static readonly BREAK_MS = 4 * 60 * 60 * 1000;

  readonly results: readonly Result[];

  /** `all` are in the order of play, and `now` is in milliseconds since 1970. */
  constructor(all: readonly Result[], now: number) {
    const shared = all.filter(({ winner }) => winner !== undefined);
    const lastBeforeBreak = shared.findLastIndex(
      ({ at }, index) => (shared[index + 1]?.at ?? now) - at > HeadToHead.BREAK_MS,
    );
    this.results = shared.slice(lastBeforeBreak + 1);
  }

  winsOf(seat: string): number {
    return this.results.filter(({ winner }) => winner === seat).length;
  }
}
