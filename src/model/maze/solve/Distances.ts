import { OFF_MAP, STEPS, WAYS, type Cell } from '../cells.ts';
import { MazeMap } from '../MazeMap.ts';
import type { Position } from '../Move.ts';

/** How far each cell of a map is from a goal, round whatever floor is solid. Each goal is worked out once. */
export class Distances {
  static readonly FAR = 200;

  private readonly byGoal: (Uint8Array | undefined)[] = [];

  /**
   * If it `isHopeful`, all that opens is open and one move goes as far along ice as it likes, so no real route is
   * ever shorter. A way may begin or end on one of the `stops`, but never crosses it.
   */
  constructor(
    private readonly map: MazeMap,
    private readonly isHopeful: boolean,
    private readonly stops: readonly Cell[] = [],
  ) {}

  /** Round the traps, the crates and the exit as well: the way that anyone sees at a glance. */
  static clearIn({ map, actors }: Position): Distances {
    const crates = actors
      .filter(({ tile }) => map.pieces.named(tile).isSolid)
      .map(({ cell }) => cell);
    return new Distances(map, false, [...map.cellsOf('trap'), ...map.cellsOf('exit'), ...crates]);
  }

  leadsAway(from: Cell, to: Cell, goal: Cell): boolean {
    return this.between(to, goal) > this.between(from, goal);
  }

  between(cell: Cell, goal: Cell): number {
    return (this.byGoal[goal] ??= this.explore(goal))[cell] as number;
  }

  private explore(goal: Cell): Uint8Array {
    const { map } = this;
    const distances = new Uint8Array(MazeMap.CELLS.length).fill(Distances.FAR);
    distances[goal] = 0;
    // Breadth first: the loop also visits what is pushed while it runs.
    const queue = [goal];
    for (const from of queue) {
      for (const way of WAYS) {
        const steps = STEPS[way];
        for (let cell = steps[from] as Cell; cell !== OFF_MAP; cell = steps[cell] as Cell) {
          const { isSolid, isActor, isSlippery, assume } = map.pieceAt(cell);
          if (isSolid && !isActor && !(this.isHopeful && assume?.opens)) break;
          if (distances[cell] === Distances.FAR) {
            distances[cell] = (distances[from] as number) + 1;
            if (!this.stops.includes(cell)) queue.push(cell);
          }
          if (!isSlippery || !this.isHopeful) break;
        }
      }
    }
    return distances;
  }
}
