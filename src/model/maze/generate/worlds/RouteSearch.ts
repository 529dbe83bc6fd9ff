import type { Job } from '../../../Job.ts';
import { WAYS } from '../../cells.ts';
import type { MazeSolution } from '../prizes/MazeSolver.ts';
import { Move, type Position } from '../../Move.ts';
import { Prospects } from './Prospects.ts';

/**
 * Solves the small rooms that are dealt and graded, by making every move. It goes breadth first, so it first meets
 * each position with the most stamina that it can have. Where it gives up decides what a seed deals.
 */
export class RouteSearch {
  private static readonly POSITIONS_PER_PAUSE = 256;

  constructor(
    private readonly start: Position,
    private readonly maxPositions: number,
  ) {}

  /** Undefined if there is no way out. */
  *solve(): Job<MazeSolution | 'too-large' | undefined> {
    const prospects = new Prospects(this.start);
    const seen = new Set([prospects.keyOf(this.start)]);
    let best: MazeSolution | undefined;
    let tried = 0;
    for (let wave = [{ position: this.start, route: '' }]; wave.length > 0;) {
      const next: typeof wave = [];
      for (const { position: before, route } of wave) {
        if (prospects.mostGold(before) <= (best?.gold ?? -1)) continue;
        if (seen.size > this.maxPositions) return 'too-large';
        if (++tried % RouteSearch.POSITIONS_PER_PAUSE === 0) yield;
        for (const way of WAYS) {
          const position = Move.make(before, way);
          if (typeof position === 'string') continue;
          const { ending, gold } = position;
          if (ending === 'exit' && gold > (best?.gold ?? -1)) best = { gold, route: route + way };
          if (!ending && seen.size < seen.add(prospects.keyOf(position)).size)
            next.push({ position, route: route + way });
        }
      }
      wave = next;
    }
    return best;
  }
}
