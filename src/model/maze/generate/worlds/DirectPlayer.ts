import type { Job } from '../../../Job.ts';
import { WAYS, type Cell } from '../../cells.ts';
import { RoomDistances } from './RoomDistances.ts';
import { Move, type Position } from '../../Move.ts';
import { Prospects } from './Prospects.ts';

/** A position, and the prize or the exit that the player is making for. */
interface Errand {
  readonly position: Position;
  readonly goal: Cell;
}

/**
 * An imperfect player, which makes for one prize after another and then for the exit. It has every chance: any
 * order, and any way that never leads further from the goal. What it lacks is the idea of a detour.
 */
export class DirectPlayer {
  private static readonly ERRANDS_PER_PAUSE = 256;

  private readonly prospects: Prospects;
  /** By the walls and pits of each floor. */
  private readonly distances = new Map<string, RoomDistances>();
  private readonly byFloor: RoomDistances[] = [];

  /** `gold` is what it must carry out. */
  constructor(
    private readonly start: Position,
    private readonly gold: number,
  ) {
    this.prospects = new Prospects(start);
  }

  /** Whether it can do it by always making for a nearest prize. */
  *winsGreedily(): Job<boolean> {
    return (yield* this.search(1, true)) === 0;
  }

  /** The fewest steps away from its goal that it must be shown, or `limit` if it needs that many or more. */
  stepsAway(limit: number): Job<number> {
    return this.search(limit, false);
  }

  private *search(limit: number, isGreedy: boolean): Job<number> {
    const { prospects } = this;
    const mostStamina = new Map<number, number>();
    let pending = this.errandsAt(this.start, isGreedy);
    let tried = 0;
    for (let away = 0; away < limit; away++) {
      const later: Errand[] = [];
      // The loop also visits what is pushed while it runs.
      for (const { position: before, goal } of pending) {
        const key = prospects.keyOf(before) * 100 + goal;
        if ((mostStamina.get(key) ?? 0) >= before.stamina) continue;
        mostStamina.set(key, before.stamina);
        if (++tried % DirectPlayer.ERRANDS_PER_PAUSE === 0) yield;
        for (const way of WAYS) {
          const position = Move.make(before, way);
          if (typeof position === 'string') continue;
          if (position.ending === 'exit' && position.gold >= this.gold && goal === position.runner)
            return away;
          if (position.ending || prospects.mostGold(position) < this.gold) continue;
          const isAway = this.distancesOn(before).leadsAway(before.runner, position.runner, goal);
          const queue = isAway ? later : pending;
          if (position.runner === goal) queue.push(...this.errandsAt(position, isGreedy));
          else queue.push({ position, goal });
        }
      }
      pending = later;
    }
    return limit;
  }

  private errandsAt(position: Position, isGreedy: boolean): Errand[] {
    const { coins, apples } = this.prospects.leftOn(position.map);
    const away = (goal: Cell): number => this.distancesOn(position).between(position.runner, goal);
    const prizes = [...coins, ...apples];
    const least = isGreedy ? Math.min(...prizes.map(away)) : Infinity;
    const goals = prizes.filter((prize) => away(prize) <= least);
    if (position.gold >= this.gold) goals.push(this.prospects.exit);
    return goals.map((goal) => ({ position, goal }));
  }

  /** It sees the way round any pit that has opened. */
  private distancesOn({ map }: Position): RoomDistances {
    const { id } = this.prospects.leftOn(map);
    if (this.byFloor[id]) return this.byFloor[id];
    const pits = map.cellsOf('pit').join();
    const distances = this.distances.get(pits) ?? new RoomDistances(map, false);
    this.distances.set(pits, distances);
    return (this.byFloor[id] = distances);
  }
}
