import type { Job } from '../Job.ts';
import { range } from '../numbers.ts';
import { chooseByHabit, type Pitfalls } from '../puzzle/rating.ts';
import { Random } from '../Random.ts';
import type { Cell } from './cells.ts';
import { Distances } from './Distances.ts';
import { Move, type Position } from './Move.ts';
import { WinningRoutes } from './WinningRoutes.ts';

/** Walks through a maze with the habit of making for a near prize, and then for the exit. */
export class MazePitfalls {
  private static readonly WALKS = 24;
  /** How much likelier the habit is to step toward a goal than not to. */
  private static readonly PULL = 200;

  private readonly distances: Distances;

  /** `gold` is what must be carried out. */
  constructor(
    private readonly start: Position,
    private readonly gold: number,
  ) {
    this.distances = new Distances(start.map, false);
  }

  /** Undefined if the maze is too large. */
  *find(): Job<Pitfalls | undefined> {
    const routes = yield* WinningRoutes.from(this.start, this.gold);
    if (!routes) return undefined;
    const random = new Random(0, 'maze pitfalls');
    return range(MazePitfalls.WALKS).map(() => {
      const risks: number[] = [];
      for (let at: Position | undefined = this.start; at && !at.ending;) {
        const step: { risk: number; choice: Position | undefined } = chooseByHabit(
          this.choicesAt(at, routes),
          random,
        );
        risks.push(step.risk);
        at = step.choice;
      }
      return risks;
    });
  }

  /** The habit makes no move that loses at once, and is slow to pay a trap. */
  private choicesAt(
    at: Position,
    routes: WinningRoutes,
  ): { choice: Position; weight: number; isRight: boolean }[] {
    const { map, runner, gold, stamina } = at;
    const away = (cell: Cell, goal: Cell): number => this.distances.between(cell, goal);
    const [exit] = map.cellsOf('exit') as [Cell];
    const isDone = gold >= this.gold;
    const goals =
      isDone && away(runner, exit) <= stamina
        ? [exit]
        : [...map.cellsOf('apple'), ...(isDone ? [exit] : map.cellsOf('gold'))];
    const nearest = Math.min(...goals.map((goal) => away(runner, goal)));
    return Move.allFrom(at)
      .filter((choice) => !choice.ending || routes.includes(choice))
      .map((choice) => {
        const pulls = goals
          .filter((goal) => away(choice.runner, goal) < away(runner, goal))
          .map((goal) => MazePitfalls.PULL / (1 + 8 * (away(runner, goal) - nearest)));
        return {
          choice,
          weight: Math.max(1, ...pulls) / (choice.gold < gold ? 20 : 1),
          isRight: routes.includes(choice),
        };
      });
  }
}
