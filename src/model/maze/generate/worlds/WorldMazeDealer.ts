import type { Job } from '../../../Job.ts';
import type { Grade } from '../../../puzzle/Grade.ts';
import type { World } from '../../../puzzle/campaign/World.ts';
import { Random } from '../../../Random.ts';
import { MazeGrader } from '../MazeGrader.ts';
import { MazeMap } from '../../MazeMap.ts';
import type { MazeSolution } from '../prizes/MazeSolver.ts';
import { Move } from '../../Move.ts';
import { RoomClimber } from './RoomClimber.ts';
import { RouteSearch } from './RouteSearch.ts';
import { DEALT, DEALT_PIECES, type DealtTile } from './dealtPieces.ts';

interface Recipe {
  readonly width: number;
  readonly height: number;
  /** The classic pieces. */
  readonly prizes: readonly string[];
  readonly leastMoves: number;
}

/** Deals a small room of a given grade, on which each of a world's pieces changes par. What it draws fixes what a seed gives. */
export class WorldMazeDealer {
  static readonly MAX_MOVES = 30;
  private static readonly RECIPES: Record<Grade, Recipe> = {
    1: { width: 5, height: 4, prizes: ['G', 'GG'], leastMoves: 6 },
    2: { width: 5, height: 5, prizes: ['GG', 'GGA', 'GGG'], leastMoves: 9 },
    3: { width: 6, height: 5, prizes: ['GGA', 'GGGA'], leastMoves: 10 },
    4: { width: 6, height: 5, prizes: ['GGAA', 'GGGAA'], leastMoves: 12 },
    5: { width: 5, height: 5, prizes: ['GGA', 'GGAA'], leastMoves: 14 },
  };
  /** What a room gets for each new piece. A piece that comes by the area is not listed. */
  private static readonly SUPPLIES: Partial<Record<DealtTile, readonly string[]>> = {
    crack: ['CCCC', 'CCCCC', 'CCCCCC'],
    crate: ['B', 'BT', 'BB', 'BBT'],
    guard: ['Y'],
  };
  private static readonly PATIENCE = 300;
  /** A room with more positions than this would make the deal slow. */
  private static readonly MAX_POSITIONS = 1500;

  /** Undefined if there is no way out, or the room is too large. */
  static *solve(map: MazeMap, maxPositions: number): Job<MazeSolution | undefined> {
    const best = yield* new RouteSearch(Move.startOn(map), maxPositions).solve();
    return best === 'too-large' ? undefined : best;
  }

  *deal(world: World, grade: Grade, seed: number): Job<string[]> {
    const random = new Random(seed, `${world.name} maze ${grade}`);
    for (;;) {
      const rows = yield* this.attempt(world, grade, random);
      if (rows) return rows;
    }
  }

  private *attempt(world: World, grade: Grade, random: Random): Job<string[] | undefined> {
    const { prizes, ...recipe } = WorldMazeDealer.RECIPES[grade];
    const all = Object.keys(DEALT) as DealtTile[];
    const tiles = world.letter
      ? all.filter((tile) => DEALT[tile].letter === world.letter)
      : random.sample(all, 2);
    const supplies = tiles.map((tile) => {
      const choices = WorldMazeDealer.SUPPLIES[tile];
      const share = (recipe.width * recipe.height) / (2 + tiles.length);
      return choices ? random.pick(choices) : DEALT[tile].letter.repeat(share);
    });
    const contents = random.pick(prizes) + supplies.join('');
    const climber = new RoomClimber({ ...recipe, contents }, random, WorldMazeDealer.PATIENCE);
    const cells = yield* climber.climb((letters, limit) =>
      this.faultOf(MazeMap.of([letters], DEALT_PIECES), tiles, grade, limit),
    );
    return cells === undefined
      ? undefined
      : RoomClimber.tidied(MazeMap.of([cells], DEALT_PIECES)).rows();
  }

  /** The cheap tests come first. */
  private *faultOf(
    map: MazeMap,
    tiles: readonly DealtTile[],
    grade: Grade,
    limit: number,
  ): Job<number> {
    const { MAX_POSITIONS, MAX_MOVES, RECIPES } = WorldMazeDealer;
    const par = yield* WorldMazeDealer.solve(map, MAX_POSITIONS);
    if (!par || par.route.length > MAX_MOVES) return 1000;
    let fault = 20 * (map.cellsOf('gold').length - par.gold);
    fault += Math.max(0, RECIPES[grade].leastMoves - par.route.length);
    for (const tile of tiles) {
      if (fault > limit) return fault;
      const plain = yield* new RouteSearch(Move.startOn(map.without(tile)), MAX_POSITIONS).solve();
      if (
        plain === 'too-large' ||
        (plain?.gold === par.gold && plain.route.length === par.route.length)
      )
        fault += 6;
    }
    if (fault > limit) return fault;
    return fault + 3 * Math.abs(grade - (yield* new MazeGrader().byDetours(map, par.gold)));
  }
}
