import { bounded, type Job } from '../../Job.ts';
import type { Grade } from '../../puzzle/Grade.ts';
import type { Direction } from '../cells.ts';
import { ClickingPlayer } from './worlds/ClickingPlayer.ts';
import { DirectPlayer } from './worlds/DirectPlayer.ts';
import { GreedyPlayer } from './graded/GreedyPlayer.ts';
import { LookaheadPlayer } from './graded/LookaheadPlayer.ts';
import { Maze } from '../Maze.ts';
import type { MazeMap } from '../MazeMap.ts';
import { type MazeSolution, MazeSolver } from './prizes/MazeSolver.ts';
import { Move } from '../Move.ts';
import { PrizeGraph } from './graded/PrizeGraph.ts';
import { RouteSearch } from './worlds/RouteSearch.ts';
import { WalkTable } from './prizes/WalkTable.ts';
import { PieceSet } from '../PieceSet.ts';

/** The best way out of a map, and the stamina with which it arrives. */
export interface MazePar extends MazeSolution {
  readonly spare: number;
}

/** Grades a map by the weakest player of a ladder that carries out its par gold. */
export class MazeGrader {
  /** Stamina is tight if no more than this can be spared. */
  private static readonly TIGHT = 1;
  /** Grading visits each position for each prize, so its limit is lower than the solver's. */
  private static readonly MAX_POSITIONS = 50_000;
  private static readonly MAX_PAUSES = 600;

  /** Undefined if there is no way out, or if a map with new pieces is too large. */
  *grade(map: MazeMap): Job<Grade | undefined> {
    if (!map.isMadeOf(PieceSet.CLASSIC)) {
      const best = yield* new RouteSearch(Move.startOn(map), MazeGrader.MAX_POSITIONS).solve();
      return typeof best === 'object'
        ? yield* bounded(this.byDetours(map, best.gold), MazeGrader.MAX_PAUSES)
        : undefined;
    }
    const par = yield* this.par(map);
    if (!par) return undefined;
    const rung = yield* this.rung(map, par.gold);
    return rung === 5 && !(yield* this.isUnforgiving(map, par)) ? 4 : rung;
  }

  /**
   * The grade of a map with new pieces. 1 falls to the nearest prize each time, and 2 to the right order. At 3, 4
   * and 5 the player must also step away from a prize once, twice, or more often. A step round a crate, a trap or
   * the exit is such a step, but a click finds it. So a map that clicks on the prizes solve is at most grade 2.
   */
  *byDetours(map: MazeMap, gold: number): Job<Grade> {
    const start = Move.startOn(map);
    const player = new DirectPlayer(start, gold);
    const stepsAway = yield* player.stepsAway(3);
    if (stepsAway === 0) return (yield* player.winsGreedily()) ? 1 : 2;
    return (yield* new ClickingPlayer(start, gold).wins()) ? 2 : ((2 + stepsAway) as Grade);
  }

  *par(map: MazeMap, stamina = Move.START_STAMINA): Job<MazePar | undefined> {
    const maze = new Maze({ difficulty: 0, deal: 'file', seed: 0, board: map.rows() });
    maze.restore({ ...maze.save(), position: { ...maze.position, stamina } });
    const best = yield* new MazeSolver(maze).solve();
    yield;
    if (!best) return undefined;
    for (const move of best.route) maze.apply(move as Direction);
    return { ...best, spare: maze.stamina };
  }

  /**
   * The first player of the ladder that carries out this much gold, or 5 if none of the four does.
   * `walks` may come from any map with the same walls, traps and exit. An answer below `least` says
   * only that the map is easier than that, and comes sooner.
   */
  *rung(map: MazeMap, gold: number, walks = new WalkTable(map), least: Grade = 1): Job<Grade> {
    const graph = new PrizeGraph(map, walks);
    yield;
    if (yield* new GreedyPlayer(graph, GreedyPlayer.RULE_OF_THUMB).cannotMiss(gold)) return 1;
    const rung = yield* this.higherRung(graph, gold);
    if (rung < least) return rung;
    // What lies on the way depends on which side of a corner is taken, so the players try both.
    const acrossFirst = new PrizeGraph(map, new WalkTable(map, true));
    yield;
    return Math.min(rung, yield* this.higherRung(acrossFirst, gold)) as Grade;
  }

  /** Whether stamina is tight, the traps cost gold, and so do the walls. */
  *isUnforgiving(map: MazeMap, { gold, spare }: MazePar): Job<boolean> {
    const { TIGHT } = MazeGrader;
    if (spare > TIGHT) return false;
    for (const [changed, stamina] of [
      [map, Move.START_STAMINA - TIGHT - 1],
      [map.without('trap'), Move.START_STAMINA],
      [map.without('wall'), Move.START_STAMINA],
    ] as const) {
      if ((yield* this.par(changed, stamina))?.gold === gold) return false;
    }
    return true;
  }

  private *higherRung(graph: PrizeGraph, gold: number): Job<Grade> {
    for (const habit of GreedyPlayer.HABITS)
      if (yield* new GreedyPlayer(graph, habit).canCarryOut(gold)) return 2;
    yield;
    if (yield* new LookaheadPlayer(graph, 2).canCarryOut(gold)) return 3;
    return (yield* new LookaheadPlayer(graph, 3).canCarryOut(gold)) ? 4 : 5;
  }
}
