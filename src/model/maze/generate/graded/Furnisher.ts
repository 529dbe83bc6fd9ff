import type { Point } from '../../../Point.ts';
import type { Random } from '../../../Random.ts';
import type { FloorPlan } from './FloorPlan.ts';
import { MazeMap } from '../../MazeMap.ts';
import { Move, type Position } from '../../Move.ts';
import { APPLE_STAMINA } from '../../classic.ts';
import type { Tile } from '../../Piece.ts';

/** What lies on a route, and what lies off it. */
export interface Pieces {
  readonly coins: number;
  readonly apples: number;
  readonly tolls: number;
  /** The stamina with which the route reaches the exit. */
  readonly spare: number;
  readonly lureCoins: number;
  readonly lureApples: number;
  readonly otherTraps: number;
}

/** Lays a route over a floor plan, and puts down pieces so that the route carries out its gold. */
export class Furnisher {
  private static readonly NEAREST_EXIT = 5;
  private static readonly TRIES = 12;
  private static readonly LONGEST_LEG = 8;
  /** The most steps on cells that the route visits twice. */
  private static readonly MOST_RETRACED = 8;
  /** An apple lies at most this many steps before stamina would run out. */
  private static readonly APPLE_LEAD = 8;

  /** The cells stepped on, ending at the exit. */
  private readonly route: readonly Point[];
  private readonly offRoute: readonly Point[];

  constructor(
    private readonly plan: FloorPlan,
    private readonly pieces: Pieces,
    private readonly random: Random,
  ) {
    this.route = this.wander(Move.START_STAMINA + pieces.apples * APPLE_STAMINA - pieces.spare);
    this.offRoute = plan.floor.filter((cell) => !this.route.includes(cell));
  }

  /** The gold that the route carries out. */
  get gold(): number {
    return this.pieces.coins - this.pieces.tolls;
  }

  /** The walls, the exit and the traps. Undefined if the route does not suit them. */
  frame(): MazeMap | undefined {
    const { plan, pieces, route } = this;
    const exit = route.at(-1) as Point;
    const isFar = plan.distance(MazeMap.ENTRANCE, exit) >= Furnisher.NEAREST_EXIT;
    const once = route.filter((cell) => route.indexOf(cell) === route.lastIndexOf(cell));
    const isStale = route.length - once.length > Furnisher.MOST_RETRACED;
    if (isStale || !once.includes(exit) || !isFar || !plan.isConnected(exit)) return undefined;

    const doorways = (cells: readonly Point[]): Point[] =>
      cells.filter((cell) => plan.doorways.includes(cell));
    const map = MazeMap.holding({ wall: plan.walls, exit: [exit] });
    const tolled = this.scatter(map, 'trap', pieces.tolls, doorways(once.slice(route.length / 4)));
    return this.scatter(tolled, 'trap', pieces.otherTraps, doorways(this.offRoute));
  }

  /** The frame with coins and apples, in new places each time. Undefined if they fell badly. */
  furnish(frame: MazeMap): MazeMap | undefined {
    const { pieces, route } = this;
    // A route turns back only for a coin, and each apple comes shortly before stamina runs out.
    const turnings = route.filter((_, step) => step > 0 && route[step - 1] === route[step + 1]);
    let map = this.scatter(frame, 'gold', Math.min(turnings.length, pieces.coins), turnings);
    for (let eaten = 0; eaten < pieces.apples; eaten++) {
      const last = Move.START_STAMINA + eaten * APPLE_STAMINA;
      map = this.scatter(map, 'apple', 1, route.slice(last - Furnisher.APPLE_LEAD, last));
    }
    map = this.scatter(map, 'gold', pieces.coins - turnings.length, route);
    map = this.scatter(map, 'gold', pieces.lureCoins, this.offRoute);
    map = this.scatter(map, 'apple', pieces.lureApples, this.offRoute);
    return map && this.isWalkable(map) ? map : undefined;
  }

  /** Walks from place to place, choosing for each leg the one of a few that covers most new ground. */
  private wander(length: number): Point[] {
    const route = [MazeMap.ENTRANCE];
    const seen = new Set(this.plan.around(MazeMap.ENTRANCE));
    const staleness = (leg: readonly Point[]): number =>
      leg.filter((cell) => seen.has(cell)).length / leg.length;
    while (route.length <= length) {
      const legs = this.random
        .sample(this.plan.floor, 3)
        .map((goal) => this.legTo(goal, route.at(-1) as Point));
      const [freshest = []] = legs
        .filter((leg) => leg.length > 0)
        .sort((a, b) => staleness(a) - staleness(b));
      route.push(...freshest);
      for (const cell of freshest)
        for (const next of [cell, ...this.plan.around(cell)]) seen.add(next);
    }
    return route.slice(1, length + 1);
  }

  /** The first few steps of a shortest way. */
  private legTo(goal: Point, from: Point): Point[] {
    const leg: Point[] = [];
    for (
      let at = from;
      this.plan.distance(goal, at) > 0 && leg.length < Furnisher.LONGEST_LEG;
      leg.push(at)
    ) {
      const closer = this.plan.distance(goal, at) - 1;
      at = this.random.pick(
        this.plan.around(at).filter((cell) => this.plan.distance(goal, cell) === closer),
      );
    }
    return leg;
  }

  /** Puts `count` tiles on some of `cells`. Undefined if there is no room, or was none before. */
  private scatter(
    map: MazeMap | undefined,
    tile: Tile,
    count: number,
    cells: readonly Point[],
  ): MazeMap | undefined {
    if (!map || count <= 0) return map;
    if (cells.length === 0) return undefined;
    for (let tries = 0; tries < Furnisher.TRIES; tries++) {
      const cell = this.random.pick(cells);
      if (this.hasRoom(map, cell, tile))
        return this.scatter(map.with(cell, tile), tile, count - 1, cells);
    }
    return undefined;
  }

  /** Two of a kind side by side make a heap, and leave the rest of the map bare. */
  private hasRoom(map: MazeMap, cell: Point, tile: Tile): boolean {
    return (
      map.at(cell) === 'empty' &&
      this.plan.around(cell).every((next) => map.at(next) !== tile && map.at(next) !== 'entrance')
    );
  }

  private isWalkable(map: MazeMap): boolean {
    let at: Position | undefined = Move.startOn(map);
    for (const cell of this.route.map(MazeMap.indexOf))
      at = at && Move.allFrom(at).find(({ runner }) => runner === cell);
    return at?.ending === 'exit';
  }
}
