import type { Job } from '../../Job.ts';
import { chooseByHabit, type Pitfalls } from '../../puzzle/rating/rating.ts';
import { Random } from '../../Random.ts';
import type { Cell } from '../cells.ts';
import { Distances } from '../solve/Distances.ts';
import { Move, type Position } from '../Move.ts';
import { ClickToWalk } from '../walk/ClickToWalk.ts';
import { WinningRoutes } from './WinningRoutes.ts';

/** Walks through a maze with the habit of making for a near prize, and then for the exit. */
export class MazePitfalls {
  private static readonly WALKS = 24;
  /** How much likelier the habit is to step toward a goal than not to. */
  private static readonly PULL = 200;

  private readonly distances: Distances;
  private readonly isPlain: boolean;

  /** `gold` is what must be carried out. */
  constructor(
    private readonly start: Position,
    private readonly gold: number,
  ) {
    this.distances = new Distances(start.map, false);
    this.isPlain = start.actors.length === 0 && start.map.cellsOf('ice').length === 0;
  }

  /** Undefined if the maze is too large. */
  *find(): Job<Pitfalls | undefined> {
    const routes = yield* WinningRoutes.from(this.start, this.gold);
    if (!routes) return undefined;
    const random = new Random(0, 'maze pitfalls');
    const walks: number[][] = [];
    while (walks.length < MazePitfalls.WALKS) {
      const risks: number[] = [];
      for (let at: Position | undefined = this.start; at && !at.ending;) {
        const step: { risk: number; choice: Position | undefined } = chooseByHabit(
          this.choicesAt(at, routes),
          random,
        );
        risks.push(step.risk);
        at = step.choice;
      }
      walks.push(risks);
      yield;
    }
    return walks;
  }

  /** Among ice and crates the habit takes the walk that a click would, since the game shows that to every player. */
  private wayTo(goal: Cell, at: Position): { length: number; beginsWith: (cell: Cell) => boolean } {
    const moves = this.isPlain ? undefined : new ClickToWalk(at).to(goal);
    const first = moves?.[0] && Move.make(at, moves[0]);
    if (moves && typeof first === 'object')
      return { length: moves.length, beginsWith: (cell) => cell === first.runner };
    const length = this.distances.between(at.runner, goal);
    return { length, beginsWith: (cell) => this.distances.between(cell, goal) < length };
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
    const ways = goals.map((goal) => this.wayTo(goal, at));
    const nearest = Math.min(...ways.map(({ length }) => length));
    return Move.allFrom(at)
      .filter((choice) => !choice.ending || routes.includes(choice))
      .map((choice) => {
        const pulls = ways
          .filter(({ beginsWith }) => beginsWith(choice.runner))
          .map(({ length }) => MazePitfalls.PULL / (1 + 8 * (length - nearest)));
        return {
          choice,
          weight: Math.max(1, ...pulls) / (choice.gold < gold ? 20 : 1),
          isRight: routes.includes(choice),
        };
      });
  }
}
