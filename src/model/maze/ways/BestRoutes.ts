import type { Job } from '../../Job.ts';
import { WAYS } from '../cells.ts';
import { Move, type Position } from '../Move.ts';
import { Assumptions } from '../solve/Assumptions.ts';
import { MoveBound } from '../solve/MoveBound.ts';
import { PairTable } from '../solve/PairTable.ts';
import { Search } from '../solve/Search.ts';
import { Route } from './Route.ts';

/** Finds the routes that reach a board's par, one for each name. */
export class BestRoutes {
  /** By `PositionQueue.weight`. */
  private static readonly MAX_POSITIONS = 1_000_000;
  private static readonly MAX_ROUTES = 500;
  private static readonly WORK_PER_PAUSE = 20_000;
  /** A route takes as long to make as this many positions take to pass over. */
  private static readonly ROUTE_WORK = 100;
  private static readonly WINS = -1;

  private readonly search: Search;
  /** For each move from each position: `WINS`, or the place in the queue to which it is a shortest way, or else 0. */
  private exits: Int32Array = new Int32Array(128);

  constructor(
    start: Position,
    private readonly par: { readonly moves: number; readonly prize: number },
  ) {
    const board = start.actors.reduce((map, { cell, tile }) => map.laid(cell, tile), start.map);
    this.search = new Search(start, {
      ...(new Assumptions(start).hold && { aim: { bound: new MoveBound(board), gold: par.prize } }),
      givesUp: ({ weight }) => weight > BestRoutes.MAX_POSITIONS,
    });
  }

  /** Undefined if there are too many positions, or too many routes. */
  *find(): Job<Route[] | undefined> {
    return (yield* this.explore()) ? yield* this.collect() : undefined;
  }

  /** A best route comes to each of its positions in the fewest moves, so no other arrival is noted. */
  private *explore(): Job<boolean> {
    const { search, par } = this;
    let [moves, waveStart] = [0, 0];
    const end = yield* search.run<never>((after, least) => {
      if (search.moves > moves) [moves, waveStart] = [search.moves, search.queue.size];
      let exit = 0;
      if (after.ending === 'exit' && after.gold === par.prize) exit = BestRoutes.WINS;
      else if (!after.ending && moves + Math.max(1, least) <= par.moves) {
        const place = search.keep(after);
        if (place >= waveStart) exit = place;
      }
      this.exits = PairTable.withRoom(this.exits, search.moveNumber);
      this.exits[search.moveNumber] = exit;
      return undefined;
    });
    return !end;
  }

  /** Back from the exit. Routes of one name from a position stay alike whatever comes before, so one stands for all. */
  private *collect(): Job<Route[] | undefined> {
    const { WINS, MAX_ROUTES, WORK_PER_PAUSE, ROUTE_WORK } = BestRoutes;
    const { queue } = this.search;
    const routes = new Map<number, Route[]>([[WINS, [Route.NONE]]]);
    for (let place = queue.size - 1, work = 0; place >= 0; place--, work++) {
      if (work >= WORK_PER_PAUSE) {
        work = 0;
        yield;
      }
      let byName: Map<string, Route> | undefined;
      for (const [index, way] of WAYS.entries()) {
        const onward = routes.get(this.exits[place * WAYS.length + index] ?? 0);
        if (!onward) continue;
        const before = queue.at(place);
        const deed = Route.deedOf(before, Move.make(before, way) as Position);
        byName ??= new Map();
        for (const route of onward.map((rest) => rest.after(way, deed)))
          byName.set(route.name, route);
        work += onward.length * ROUTE_WORK;
      }
      if (!byName) continue;
      if (byName.size > MAX_ROUTES) return undefined;
      routes.set(place, [...byName.values()]);
    }
    return routes.get(0);
  }
}
