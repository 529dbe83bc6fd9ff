import type { Job } from '../../../Job.ts';
import type { Grade } from '../../../puzzle/Grade.ts';
import { Random } from '../../../Random.ts';
import type { FloorPlan } from './FloorPlan.ts';
import { FloorPlanner } from './FloorPlanner.ts';
import { Furnisher, type Pieces } from './Furnisher.ts';
import { MazeGrader } from '../MazeGrader.ts';
import type { MazeMap } from '../../MazeMap.ts';
import { COINS } from '../../classic.ts';
import { WalkTable } from '../prizes/WalkTable.ts';

/** The numbers to draw from, for each count of pieces. */
type Recipe = Readonly<Record<keyof Pieces, readonly number[]>>;

/** Deals a map of a given grade: it draws walls, lays a route, and tries prizes along it. */
export class GradedMazeDealer {
  /** A seed that runs out of plans gets the map of one of the first few, which are known not to. */
  static readonly SPARE_SEEDS = 4;
  private static readonly RECIPES: Record<Grade, Recipe> = {
    1: {
      coins: [3, 4],
      apples: [3, 4],
      tolls: [0],
      spare: [3, 4, 5],
      lureCoins: [0],
      lureApples: [0, 1],
      otherTraps: [1, 2],
    },
    2: {
      coins: [3, 4, 4, 5],
      apples: [4, 5, 6],
      tolls: [0],
      spare: [2, 3],
      lureCoins: [0, 1],
      lureApples: [0, 1],
      otherTraps: [1, 2],
    },
    3: {
      coins: [4, 5, 5],
      apples: [6, 7],
      tolls: [0, 0, 1],
      spare: [0, 1],
      lureCoins: [0, 1],
      lureApples: [1, 2],
      otherTraps: [1, 2],
    },
    4: {
      coins: [5],
      apples: [7, 8],
      tolls: [0, 1, 1],
      spare: [0, 1],
      lureCoins: [0],
      lureApples: [1, 2],
      otherTraps: [1, 2],
    },
    5: {
      coins: [5],
      apples: [8, 9, 9],
      tolls: [1, 1, 2],
      spare: [0],
      lureCoins: [0],
      lureApples: [1],
      otherTraps: [1, 2],
    },
  };
  private static readonly ROUTES_PER_PLAN = 12;
  private static readonly TRIES_PER_ROUTE = 6;
  private static readonly MAX_PLANS = 200;

  private readonly grader = new MazeGrader();

  /** `maxPlans` bounds the work. */
  constructor(private readonly maxPlans = GradedMazeDealer.MAX_PLANS) {}

  *deal(grade: Grade, seed: number): Job<string[]> {
    const random = new Random(seed, `graded maze ${grade}`);
    const planner = new FloorPlanner(random);
    for (let plans = 0; plans < this.maxPlans; plans++) {
      const plan = yield* planner.plan(random.pick(FloorPlanner.STYLES));
      const map = yield* this.fill(plan, grade, random);
      if (map) return map.rows();
    }
    return yield* new GradedMazeDealer().deal(grade, seed % GradedMazeDealer.SPARE_SEEDS);
  }

  /** A map of that grade within these walls, if a few routes are enough to find one. */
  *fill(plan: FloorPlan, grade: Grade, random: Random): Job<MazeMap | undefined> {
    for (let routes = 0; routes < GradedMazeDealer.ROUTES_PER_PLAN; routes++) {
      const furnisher = new Furnisher(plan, GradedMazeDealer.piecesFor(grade, random), random);
      const map = yield* this.furnish(furnisher, grade);
      if (map) return map;
      yield;
    }
    return undefined;
  }

  private *furnish(furnisher: Furnisher, grade: Grade): Job<MazeMap | undefined> {
    const frame = furnisher.frame();
    if (!frame) return undefined;
    yield;
    const walks = new WalkTable(frame);
    for (let tries = 0; tries < GradedMazeDealer.TRIES_PER_ROUTE; tries++) {
      const map = furnisher.furnish(frame);
      // The route's gold is nearly always par, so the solver is asked only about a likely map.
      if (!map || (yield* this.grader.rung(map, furnisher.gold, walks, grade)) !== grade) continue;
      return (yield* this.grader.grade(map)) === grade ? map : undefined;
    }
    return undefined;
  }

  private static piecesFor(grade: Grade, random: Random): Pieces {
    const recipe = GradedMazeDealer.RECIPES[grade];
    const coins = random.pick(recipe.coins);
    return {
      coins,
      apples: random.pick(recipe.apples),
      tolls: random.pick(recipe.tolls),
      spare: random.pick(recipe.spare),
      lureCoins: Math.min(COINS - coins, random.pick(recipe.lureCoins)),
      lureApples: random.pick(recipe.lureApples),
      otherTraps: random.pick(recipe.otherTraps),
    };
  }
}
