import type { Job } from '../../../Job.ts';
import type { PrizeGraph, Visit } from './PrizeGraph.ts';
import type { Walk } from '../prizes/Walk.ts';

/** How a greedy player picks the next prize: always the nearest of those that it will consider. */
export interface Habit {
  /** The kind that it takes for as long as it can. */
  readonly prefers: 'either' | 'gold' | 'apple';
  /** Never, only where there is no way round, or whenever that is shorter. */
  readonly paysTraps: 'never' | 'if-needed' | 'freely';
  /** Whether it passes over a prize from which the exit would be out of reach, and how it tells. */
  readonly mindsExit: 'no' | 'by-distance' | 'with-apples';
}

/** An imperfect player, which goes from prize to prize by habit instead of planning its route. */
export class GreedyPlayer {
  /** Walk to the nearest coin or apple while the exit stays in reach. */
  static readonly RULE_OF_THUMB: Habit = {
    prefers: 'either',
    paysTraps: 'never',
    mindsExit: 'by-distance',
  };
  static readonly HABITS: readonly Habit[] = (['either', 'gold', 'apple'] as const).flatMap(
    (prefers) =>
      (['if-needed', 'never', 'freely'] as const).flatMap((paysTraps) =>
        (['no', 'by-distance', 'with-apples'] as const).map((mindsExit) => ({
          prefers,
          paysTraps,
          mindsExit,
        })),
      ),
  );
  private static readonly VISITS_PER_PAUSE = 32;

  constructor(
    private readonly graph: PrizeGraph,
    private readonly habit: Habit,
  ) {}

  /** Whether it carries out this much gold however its ties fall, by going on while it safely can. */
  *cannotMiss(gold: number): Job<boolean> {
    const canMiss = yield* this.graph.search(GreedyPlayer.VISITS_PER_PAUSE, (visit) => {
      const safe = this.allowed(visit).filter((next) => this.keepsExitInReach(next));
      if (safe.length > 0) return this.nearest(safe);
      const way = this.wayOut(visit);
      return way && this.graph.goldOut(visit, way) >= gold ? [] : 'found';
    });
    return !canMiss;
  }

  /** Whether it can carry out this much gold, if every tie falls its way and it leaves in time. */
  canCarryOut(gold: number): Job<boolean> {
    return this.graph.search(GreedyPlayer.VISITS_PER_PAUSE, (visit) => {
      if (this.graph.canLeave(visit, gold)) return 'found';
      return this.habitual(this.allowed(visit)).filter((next) => this.graph.hasHope(next, gold));
    });
  }

  private allowed(from: Visit): readonly Visit[] {
    const visits = this.graph.after(from);
    const { paysTraps } = this.habit;
    if (paysTraps === 'freely') return visits;
    if (paysTraps === 'never') return visits.filter(({ walk }) => walk.traps === 0);
    return visits.filter(({ stop, walk }) => walk === this.graph.between(from.stop, stop).at(-1));
  }

  /** The prizes that the habit heads for, and any that it could pick up on the way to one. */
  private habitual(allowed: readonly Visit[]): readonly Visit[] {
    const { mindsExit, prefers } = this.habit;
    const safe = mindsExit !== 'no' ? allowed.filter((visit) => this.keepsExitInReach(visit)) : [];
    const open = safe.length > 0 ? safe : allowed;
    if (prefers === 'either') return this.nearest(open);
    const liked = open.filter(({ stop }) => this.graph.isCoin(stop) === (prefers === 'gold'));
    const targets = this.nearest(liked.length > 0 ? liked : open);
    return allowed.filter((visit) => targets.some((target) => this.isOnTheWay(visit, target)));
  }

  private nearest(visits: readonly Visit[]): Visit[] {
    const least = visits.reduce((moves, { walk }) => Math.min(moves, walk.route.length), Infinity);
    return visits.filter(({ walk }) => walk.route.length === least);
  }

  private isOnTheWay({ stop, walk }: Visit, target: Visit): boolean {
    return this.graph
      .between(stop, target.stop)
      .some(
        ({ route, traps }) =>
          walk.route.length + route.length <= target.walk.route.length &&
          walk.traps + traps <= target.walk.traps,
      );
  }

  private keepsExitInReach(visit: Visit): boolean {
    const way = this.wayOut(visit);
    if (!way) return false;
    if (this.habit.mindsExit === 'with-apples') return this.graph.goldOut(visit, way) >= 0;
    return way.traps <= visit.gold && way.route.length <= visit.stamina;
  }

  private wayOut(visit: Visit): Walk | undefined {
    return this.graph.waysOut(visit).at(this.habit.paysTraps === 'freely' ? 0 : -1);
  }
}
