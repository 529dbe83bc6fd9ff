import type { Cell } from '../../cells.ts';
import { RoomDistances } from './RoomDistances.ts';
import type { MazeMap } from '../../MazeMap.ts';
import type { Position } from '../../Move.ts';
import { APPLE_STAMINA } from '../../classic.ts';

/** What is left to take on a floor. */
export interface Leftovers {
  readonly id: number;
  readonly coins: readonly Cell[];
  readonly apples: readonly Cell[];
}

/** What a search needs to know of the positions that follow from one: which are the same, and which are hopeless. */
export class Prospects {
  /** Above any cell's number, and any purse. */
  private static readonly BASE = 101;

  readonly exit: Cell;
  private readonly distances: RoomDistances;
  private readonly floors = new Map<string, Leftovers>();

  constructor({ map }: Position) {
    this.exit = map.cellsOf('exit')[0] as Cell;
    this.distances = new RoomDistances(map, true);
  }

  leftOn(map: MazeMap): Leftovers {
    let left = this.floors.get(map.letters);
    if (!left) {
      left = { id: this.floors.size, coins: map.cellsOf('gold'), apples: map.cellsOf('apple') };
      this.floors.set(map.letters, left);
    }
    return left;
  }

  /** The same for positions that differ only in stamina. The floor tells how many crates are left. */
  keyOf({ map, runner, actors, gold }: Position): number {
    const { BASE } = Prospects;
    let key = runner * 8 + gold;
    for (const { cell } of actors) key = key * BASE + cell;
    return this.leftOn(map).id * 8 * BASE * BASE * BASE * BASE + key;
  }

  /** No route from here carries out more. It is -1 if the exit is out of reach. */
  mostGold({ map, runner, stamina, gold }: Position): number {
    const { distances, exit } = this;
    const { coins, apples } = this.leftOn(map);
    const reach = stamina + APPLE_STAMINA * apples.length;
    if (distances.between(runner, exit) > reach) return -1;
    let most = gold;
    for (const coin of coins)
      if (distances.between(runner, coin) + distances.between(coin, exit) <= reach) most++;
    return most;
  }
}
