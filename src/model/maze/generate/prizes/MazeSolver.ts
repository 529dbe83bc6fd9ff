import type { Job } from '../../../Job.ts';
import type { Point } from '../../../Point.ts';
import type { Maze } from '../../Maze.ts';
import { APPLE_STAMINA } from '../../classic.ts';
import type { Walk } from './Walk.ts';
import { WalkTable } from './WalkTable.ts';

/** The best way out: the gold it ends with, and its moves as U, D, L and R. */
export interface MazeSolution {
  readonly gold: number;
  readonly route: string;
}

/** The runner after an itinerary's latest stop. */
interface Itinerary extends MazeSolution {
  readonly stop: number;
  /** One bit for each stop already made. */
  readonly taken: number;
  readonly stamina: number;
  readonly applesLeft: number;
}

/** A walk to a stop. */
interface Leg extends Pick<Walk, 'route' | 'traps'> {
  readonly stop: number;
  /** One bit for each stop that could be made on the way at no cost, and so should be. */
  readonly via: number;
}

/**
 * Finds the most gold that can be carried out and the fewest moves that do it, exactly.
 *
 * It searches the order of stops (coins and apples), not single steps. A walk between two stops may
 * cross a third without counting it: taking something early never hurts, so the best itinerary is still
 * the best play. An itinerary is dropped when even the shortest tour of its coins cannot beat the best
 * found, or when the same stops were made before in fewer moves.
 */
export class MazeSolver {
  private static readonly ITINERARIES_PER_PAUSE = 256;

  /** Coins first, then apples, then the start. */
  private readonly stops: readonly Point[];
  private readonly coins: number;
  private readonly exit: Point;
  private readonly walks: WalkTable;
  private readonly legs: (readonly Leg[])[] = [];
  /** 0 until worked out. */
  private readonly tours = new Float32Array(32 * 16 * 8);
  private readonly fewestMoves = new Map<number, number>();
  private best: MazeSolution | undefined;

  constructor(private readonly maze: Maze) {
    const coins = maze.map.find('gold');
    this.coins = coins.length;
    this.stops = [...coins, ...maze.map.find('apple'), maze.runner];
    this.exit = maze.map.find('exit')[0] as Point;
    this.walks = new WalkTable(maze.map);
  }

  *solve(): Job<MazeSolution | undefined> {
    const { gold, stamina } = this.maze;
    const stop = this.stops.length - 1;
    const pending: Itinerary[] = [
      { stop, taken: 1 << stop, gold, stamina, applesLeft: stop - this.coins, route: '' },
    ];
    for (let tried = 1; pending.length > 0; tried++) {
      const itinerary = pending.pop() as Itinerary;
      if (this.couldBeBest(itinerary)) {
        this.tryLeaving(itinerary);
        pending.push(...this.extensionsOf(itinerary));
      }
      if (tried % MazeSolver.ITINERARIES_PER_PAUSE === 0) yield;
    }
    return this.best;
  }

  private tryLeaving(itinerary: Itinerary): void {
    for (const { route, traps } of this.walks.between(this.cellOf(itinerary.stop), this.exit)) {
      const isPossible = route.length <= itinerary.stamina && traps <= itinerary.gold;
      if (
        isPossible &&
        this.beatsBest(itinerary.gold - traps, itinerary.route.length + route.length)
      ) {
        this.best = { gold: itinerary.gold - traps, route: itinerary.route + route };
      }
    }
  }

  /** Every itinerary with one more stop, the most promising last so that it is tried first. */
  private extensionsOf(itinerary: Itinerary): Itinerary[] {
    const itineraries: Itinerary[] = [];
    for (const { stop, route, traps, via } of this.legsFrom(itinerary.stop)) {
      if (itinerary.taken & (1 << stop) || via & ~itinerary.taken) continue;
      const apples = stop < this.coins ? 0 : 1;
      const stamina = itinerary.stamina - route.length + apples * APPLE_STAMINA;
      if (route.length > itinerary.stamina || stamina === 0 || traps > itinerary.gold) continue;
      const longer = {
        stop,
        stamina,
        taken: itinerary.taken | (1 << stop),
        gold: itinerary.gold - traps + 1 - apples,
        applesLeft: itinerary.applesLeft - apples,
        route: itinerary.route + route,
      };
      if (this.couldBeBest(longer) && this.isQuickestSoFar(longer)) itineraries.push(longer);
    }
    return itineraries.sort((a, b) => a.gold - b.gold || a.stamina - b.stamina);
  }

  private legsFrom(from: number): readonly Leg[] {
    return (this.legs[from] ??= this.stops.flatMap((cell, stop) =>
      this.walks.between(this.cellOf(from), cell).map((walk) => ({
        stop,
        route: walk.route,
        traps: walk.traps,
        via: this.stopsOnTheWay(from, stop, walk),
      })),
    ));
  }

  private stopsOnTheWay(from: number, to: number, direct: Walk): number {
    let via = 0;
    this.stops.forEach((cell, stop) => {
      const there = this.walks.between(this.cellOf(from), cell)[0];
      const onward = this.walks.between(cell, this.cellOf(to))[0];
      if (stop === from || stop === to || !there || !onward) return;
      const isNoLonger = there.route.length + onward.route.length <= direct.route.length;
      if (isNoLonger && there.traps + onward.traps <= direct.traps) via |= 1 << stop;
    });
    return via;
  }

  private isQuickestSoFar({ taken, stop, gold, route }: Itinerary): boolean {
    const key = (taken * 16 + stop) * 8 + gold;
    if (route.length >= (this.fewestMoves.get(key) ?? Infinity)) return false;
    this.fewestMoves.set(key, route.length);
    return true;
  }

  private couldBeBest(itinerary: Itinerary): boolean {
    const reach = itinerary.stamina + itinerary.applesLeft * APPLE_STAMINA;
    const coinsLeft = ~itinerary.taken & ((1 << this.coins) - 1);
    for (let more = this.coins; more >= 0; more--) {
      const tour = this.tour(itinerary.stop, coinsLeft, more);
      if (tour <= reach)
        return this.beatsBest(itinerary.gold + more, itinerary.route.length + tour);
    }
    return false;
  }

  private beatsBest(gold: number, moves: number): boolean {
    const { best } = this;
    return !best || gold > best.gold || (gold === best.gold && moves < best.route.length);
  }

  /** The fewest moves from a stop through any `count` of `coins` to the exit, traps aside. */
  private tour(from: number, coins: number, count: number): number {
    const key = (coins * 16 + from) * 8 + count;
    let moves = this.tours[key];
    if (moves) return moves;
    moves = count === 0 ? this.distance(from, this.exit) : Infinity;
    for (let coin = 0; count > 0 && coin < this.coins; coin++) {
      if (!(coins & (1 << coin))) continue;
      const onward = this.tour(coin, coins & ~(1 << coin), count - 1);
      moves = Math.min(moves, this.distance(from, this.cellOf(coin)) + onward);
    }
    this.tours[key] = moves;
    return moves;
  }

  private distance(from: number, to: Point): number {
    return this.walks.between(this.cellOf(from), to)[0]?.route.length ?? Infinity;
  }

  private cellOf(stop: number): Point {
    return this.stops[stop] as Point;
  }
}
