import type { Job } from '../../../Job.ts';
import type { PrizeGraph, Visit } from './PrizeGraph.ts';

/** An imperfect player, which plans a few prizes ahead, takes the first, and plans again. */
export class LookaheadPlayer {
  /** What these are worth to it, in stamina. */
  private static readonly WORTH = { coin: 3.5, deadEnd: -6, wayOut: Infinity };
  /** It cannot tell the best choice from one that is worth this much less. */
  private static readonly DOUBT = 1;

  /** It looks `depth` prizes ahead. */
  constructor(
    private readonly graph: PrizeGraph,
    private readonly depth: number,
  ) {}

  /** Whether it can carry out this much gold, if every doubtful choice falls its way. */
  canCarryOut(gold: number): Job<boolean> {
    return this.graph.search(1, (visit) => {
      const choices = this.graph.after(visit).filter((next) => this.graph.hasHope(next, gold));
      const worths = choices.map((next) => this.worth(next, this.depth - 1, gold));
      const most = Math.max(...worths);
      if (most === LookaheadPlayer.WORTH.wayOut) return 'found';
      return choices.filter(
        (_, index) => (worths[index] as number) >= most - LookaheadPlayer.DOUBT,
      );
    });
  }

  /** The best that it sees from here. Each step by which the exit is out of reach counts against. */
  private worth(visit: Visit, depth: number, gold: number): number {
    const { coin, deadEnd, wayOut } = LookaheadPlayer.WORTH;
    if (this.graph.canLeave(visit, gold)) return wayOut;
    const shortfall = Math.max(
      0,
      (this.graph.waysOut(visit)[0]?.route.length ?? 0) - visit.stamina,
    );
    let most = visit.stamina + coin * visit.gold - shortfall + deadEnd * depth;
    if (depth === 0) return most;
    for (const next of this.graph.after(visit)) {
      if (this.graph.hasHope(next, gold)) most = Math.max(most, this.worth(next, depth - 1, gold));
      if (most === wayOut) break;
    }
    return most;
  }
}
