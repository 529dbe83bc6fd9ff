import { OFF_MAP, STEPS, WAYS, type Cell } from './cells.ts';
import { MazeMap } from './MazeMap.ts';

/** How far each cell of a map is from a goal, round whatever floor is solid. Each goal is worked out once. */
export class Distances {
  static readonly FAR = 200;

  private readonly byGoal: (Uint8Array | undefined)[] = [];

  /** With `canSlide`, one move goes as far along ice as it likes, so no real route is ever shorter. */
  constructor(
    private readonly map: MazeMap,
    private readonly canSlide: boolean,
  ) {}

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
          const { isSolid, isActor, isSlippery } = map.pieceAt(cell);
          if (isSolid && !isActor) break;
          if (distances[cell] === Distances.FAR) {
            distances[cell] = (distances[from] as number) + 1;
            queue.push(cell);
          }
          if (!isSlippery || !this.canSlide) break;
        }
      }
    }
    return distances;
  }
}
