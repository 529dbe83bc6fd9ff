import type { Job } from '../Job.ts';
import { BROKEN, type Claim, followed, holdsAtEnd, KEPT } from './Claim.ts';
import { Move, type Position } from './Move.ts';
import { Prospects } from './Prospects.ts';

/** Every route from a position that carries out enough gold. It holds them as the stamina that each position needs. */
export class WinningRoutes {
  private static readonly POSITIONS_PER_PAUSE = 256;

  private readonly prospects: Prospects;
  private readonly ids = new Map<number, number>();
  /** By id. */
  private readonly needs: number[] = [];

  private constructor(
    private readonly start: Position,
    private readonly gold: number,
  ) {
    this.prospects = new Prospects(start);
  }

  /** Undefined if there are more positions than that. */
  static *from(
    start: Position,
    gold: number,
    maxPositions = 200_000,
  ): Job<WinningRoutes | undefined> {
    const routes = new WinningRoutes(start, gold);
    return (yield* routes.explore(maxPositions)) ? routes : undefined;
  }

  /** Whether one of the routes passes through this position, which follows from the start. */
  includes(position: Position): boolean {
    if (position.ending) return position.ending === 'exit' && position.gold >= this.gold;
    return (
      position.stamina >=
      (this.needs[this.ids.get(this.prospects.keyOf(position)) ?? -1] ?? Infinity)
    );
  }

  /** One of the routes of which the claim is true, or with `isTrue` false, one that disproves it. */
  *find(claim: Claim, isTrue: boolean, state = claim.start): Job<Position[] | undefined> {
    const seen = new Set<string>();
    const queue = [{ position: this.start, state, before: -1 }];
    // Breadth first, so each position is first met with the most stamina. The loop also visits what is pushed.
    for (const [index, from] of queue.entries()) {
      if (index % WinningRoutes.POSITIONS_PER_PAUSE === 0) yield;
      if (
        from.position.ending &&
        this.includes(from.position) &&
        holdsAtEnd(claim, from.state) === isTrue
      ) {
        const route: Position[] = [];
        for (let at = from; at.before >= 0; at = queue[at.before] as typeof from)
          route.unshift(at.position);
        return route;
      }
      for (const position of Move.allFrom(from.position).filter((one) => this.includes(one))) {
        const next = followed(claim, from.state, position);
        const key = `${this.prospects.keyOf(position)} ${next}`;
        if (next !== (isTrue ? BROKEN : KEPT) && seen.size < seen.add(key).size)
          queue.push({ position, state: next, before: index });
      }
    }
    return undefined;
  }

  /** Forward to find the positions, and then back from the exit to find their needs. */
  private *explore(maxPositions: number): Job<boolean> {
    const { prospects, ids, needs } = this;
    /** For each id, the moves that lead there: pairs of an id and the stamina gained. */
    const arrivals: number[][] = [[]];
    const changed: number[] = [];
    let id = 0;
    ids.set(prospects.keyOf(this.start), 0);
    for (let wave = [this.start]; wave.length > 0;) {
      const next: Position[] = [];
      for (const before of wave) {
        if (ids.size > maxPositions) return false;
        if (id % WinningRoutes.POSITIONS_PER_PAUSE === 0) yield;
        needs[id] = Infinity;
        for (const position of Move.allFrom(before)) {
          if (position.ending && this.includes(position)) {
            needs[id] = 1;
            changed.push(id);
          }
          if (position.ending || prospects.mostGold(position) < this.gold) continue;
          const key = prospects.keyOf(position);
          if (!ids.has(key)) {
            ids.set(key, arrivals.push([]) - 1);
            next.push(position);
          }
          arrivals[ids.get(key) as number]?.push(id, position.stamina - before.stamina);
        }
        id++;
      }
      wave = next;
    }
    for (const [index, to] of changed.entries()) {
      if (index % (16 * WinningRoutes.POSITIONS_PER_PAUSE) === 0) yield;
      const moves = arrivals[to] as number[];
      for (let at = 0; at < moves.length; at += 2) {
        const from = moves[at] as number;
        const need = Math.max(1, (needs[to] as number) - (moves[at + 1] as number));
        if (need >= (needs[from] as number)) continue;
        needs[from] = need;
        changed.push(from);
      }
    }
    return true;
  }
}
