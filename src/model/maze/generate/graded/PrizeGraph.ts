import type { Job } from '../../../Job.ts';
import type { Point } from '../../../Point.ts';
import { MazeMap } from '../../MazeMap.ts';
import { Move } from '../../Move.ts';
import { APPLE_STAMINA } from '../../classic.ts';
import type { Tile } from '../../Piece.ts';
import type { Walk } from '../prizes/Walk.ts';
import type { WalkTable } from '../prizes/WalkTable.ts';

/** The runner at a stop, and the walk that led there. */
export interface Visit {
  readonly stop: number;
  /** One bit for each prize already taken. */
  readonly taken: number;
  readonly stamina: number;
  readonly gold: number;
  readonly walk: Walk;
  /** The gold and the stamina that it would have with every prize that is left. */
  readonly mostGold: number;
  readonly mostStamina: number;
}

/** A map as the ladder's players see it: stops (coins, apples, then the entrance) and walks. */
export class PrizeGraph {
  private readonly start: Visit;
  private readonly coins: number;
  private readonly prizes: number;
  /** From each stop to each prize, and last to the exit. */
  private readonly walks: readonly (readonly (readonly Walk[])[])[];
  private readonly tiles: readonly Tile[];
  /** The bit of the prize on each cell, or 0. */
  private readonly bits = new Uint16Array(MazeMap.CELLS.length);

  constructor(map: MazeMap, table: WalkTable) {
    const [coins, apples] = [map.find('gold'), map.find('apple')];
    const prizes = [...coins, ...apples];
    const ends = [...prizes, map.find('exit')[0] as Point];
    this.coins = coins.length;
    this.prizes = prizes.length;
    this.walks = [...prizes, MazeMap.ENTRANCE].map((from) =>
      ends.map((to) => table.between(from, to)),
    );
    this.tiles = MazeMap.CELLS.map((cell) => map.at(cell));
    prizes.forEach((cell, prize) => (this.bits[MazeMap.indexOf(cell)] = 1 << prize));
    this.start = {
      stop: prizes.length,
      taken: 0,
      stamina: Move.START_STAMINA,
      gold: 0,
      walk: table.between(MazeMap.ENTRANCE, MazeMap.ENTRANCE)[0] as Walk,
      mostGold: coins.length,
      mostStamina: Move.START_STAMINA + apples.length * APPLE_STAMINA,
    };
  }

  /** Follows a player's choices until it finds what it seeks. No position is tried twice. */
  *search(
    visitsPerPause: number,
    choose: (visit: Visit) => readonly Visit[] | 'found',
  ): Job<boolean> {
    const seen = new Set<number>();
    const pending = [this.start];
    for (let visit = pending.pop(); visit; visit = pending.pop()) {
      const key = ((visit.stamina * 8 + visit.gold) * 16 + visit.stop) * 0x8000 + visit.taken;
      if (seen.has(key)) continue;
      seen.add(key);
      const choices = choose(visit);
      if (choices === 'found') return true;
      pending.push(...choices);
      if (seen.size % visitsPerPause === 0) yield;
    }
    return false;
  }

  isCoin(stop: number): boolean {
    return stop < this.coins;
  }

  /** Shortest first, and so with the fewest traps last. */
  between(from: number, prize: number): readonly Walk[] {
    return this.walks[from]?.[prize] as readonly Walk[];
  }

  waysOut({ stop }: Visit): readonly Walk[] {
    return this.between(stop, this.prizes);
  }

  /** Every walk to one more prize that the runner would survive, taking what lies on the way. */
  after(from: Visit): Visit[] {
    const visits: Visit[] = [];
    for (let stop = 0; stop < this.prizes; stop++) {
      if (from.taken & (1 << stop)) continue;
      for (const walk of this.between(from.stop, stop)) {
        const visit = this.follow(from, walk, stop);
        if (visit) visits.push(visit);
      }
    }
    return visits;
  }

  /** The gold carried out by this way, with what lies on it; -1 if the runner would not get out. */
  goldOut(visit: Visit, way: Walk): number {
    return this.follow(visit, way, this.prizes)?.gold ?? -1;
  }

  /** Whether the runner can walk out now with this much gold. */
  canLeave(visit: Visit, gold: number): boolean {
    return this.waysOut(visit).some((way) => this.goldOut(visit, way) >= gold);
  }

  /** Whether it could, if every prize that is left lay on its way out. */
  hasHope(visit: Visit, gold: number): boolean {
    for (const { route, traps } of this.waysOut(visit))
      if (visit.mostGold - traps >= gold) return route.length <= visit.mostStamina;
    return false;
  }

  private follow(from: Visit, walk: Walk, stop: number): Visit | undefined {
    let { taken, stamina, gold } = from;
    for (const cell of walk.cells) {
      const bit = (this.bits[cell] as number) & ~taken;
      stamina--;
      taken |= bit;
      if (bit >= 1 << this.coins) stamina += APPLE_STAMINA;
      else if (bit > 0) gold++;
      else if (walk.traps > 0 && this.tiles[cell] === 'trap') gold--;
      if (gold < 0 || (stamina === 0 && this.tiles[cell] !== 'exit')) return undefined;
    }
    const mostGold = from.mostGold - walk.traps;
    const mostStamina = from.mostStamina - walk.route.length;
    return { stop, taken, stamina, gold, walk, mostGold, mostStamina };
  }
}
