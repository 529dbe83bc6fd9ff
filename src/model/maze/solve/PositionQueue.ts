import { type Direction, WAYS } from '../cells.ts';
import type { MazeMap } from '../MazeMap.ts';
import type { Actor, Position } from '../Move.ts';
import { PairTable } from './PairTable.ts';
import type { Tile } from '../Piece.ts';

/** A floor, and the kinds of actor that are left on it. */
interface Floor {
  readonly map: MazeMap;
  readonly tiles: readonly Tile[];
}

/**
 * The positions of a breadth-first search, each packed into a few numbers. One that differs from an earlier one
 * only in stamina is left out, since the earlier took no more moves. A search may tell them apart by a `tag` too.
 */
export class PositionQueue {
  /** A cell's number fits in so many bits, and so does a tag. One integer holds a tag and three actors. */
  private static readonly BITS = 7;
  private static readonly MASK = (1 << PositionQueue.BITS) - 1;

  private readonly keys = new PairTable();
  /** For each position: the one before it, its stamina, and the move between. */
  private arrivals: Int32Array = new Int32Array(128);
  private readonly floors: Floor[] = [];
  private readonly floorIds = new Map<string, number>();

  constructor(start: Position, tag = 0) {
    this.add(start, 0, 'U', tag);
  }

  get size(): number {
    return this.keys.size;
  }

  /** A measure of its memory, in positions: each floor takes as much as ten of them. */
  get weight(): number {
    return this.size + 10 * this.floors.length;
  }

  /** Gives the position's place in the queue, whether it is new or not. */
  add(position: Position, before: number, way: Direction, tag = 0): number {
    const { map, actors, stamina } = position;
    let floor = this.floorIds.get(map.letters);
    if (floor === undefined) {
      floor = this.floors.push({ map, tiles: this.sorted(actors).map(({ tile }) => tile) }) - 1;
      this.floorIds.set(map.letters, floor);
    }
    const [first, second] = [this.packRunner(position, floor), this.packActors(actors, tag)];
    const known = this.keys.indexOf(first, second);
    if (known >= 0) return known;
    this.arrivals = PairTable.withRoom(this.arrivals, this.size);
    this.arrivals[this.size] = (before << 9) | (stamina << 2) | WAYS.indexOf(way);
    return this.keys.add(first, second);
  }

  /** -1 if it is not in the queue. */
  indexOf(position: Position): number {
    const floor = this.floorIds.get(position.map.letters);
    if (floor === undefined) return -1;
    return this.keys.indexOf(this.packRunner(position, floor), this.packActors(position.actors, 0));
  }

  at(index: number): Position {
    const { BITS, MASK } = PositionQueue;
    const [first, second] = [this.keys.first(index), this.keys.second(index)];
    const { map, tiles } = this.floors[first >> (BITS + 3)] as Floor;
    return {
      map,
      runner: first & MASK,
      actors: tiles.map((tile, place) => ({ tile, cell: (second >> (BITS * (place + 1))) & MASK })),
      stamina: ((this.arrivals[index] as number) >> 2) & MASK,
      gold: (first >> BITS) & 7,
      ending: undefined,
      changes: [],
    };
  }

  tagAt(index: number): number {
    return this.keys.second(index) & PositionQueue.MASK;
  }

  /** The moves that lead there from the start. */
  movesTo(index: number): Direction[] {
    const moves: Direction[] = [];
    for (let at = index; at > 0; at = (this.arrivals[at] as number) >> 9)
      moves.unshift(WAYS[(this.arrivals[at] as number) & 3] as Direction);
    return moves;
  }

  private packRunner({ runner, gold }: Position, floor: number): number {
    return (((floor << 3) | gold) << PositionQueue.BITS) | runner;
  }

  private packActors(actors: readonly Actor[], tag: number): number {
    let packed = tag;
    let shift = 0;
    for (const { cell } of this.sorted(actors)) packed |= cell << (shift += PositionQueue.BITS);
    return packed;
  }

  /** It makes no difference which of two crates is where. */
  private sorted(actors: readonly Actor[]): readonly Actor[] {
    const order = (a: Actor, b: Actor): number =>
      a.tile === b.tile ? a.cell - b.cell : a.tile < b.tile ? -1 : 1;
    for (let at = 1; at < actors.length; at++)
      if (order(actors[at - 1] as Actor, actors[at] as Actor) > 0) return actors.toSorted(order);
    return actors;
  }
}
