import { type Direction, WAYS } from '../cells.ts';
import type { Actor, Position } from '../Move.ts';
import type { Tile } from '../Piece.ts';
import { Assumptions } from './Assumptions.ts';
import { PairTable } from './PairTable.ts';

/**
 * The positions of a breadth-first search, which may tell them apart by a `tag` too. Where the `Assumptions` hold,
 * each is packed into a few numbers, and one that differs from an earlier one only in stamina is left out, since
 * the earlier took no more moves. Otherwise each is kept whole.
 */
export class PositionQueue {
  /** A cell's number fits in so many bits, and so does a tag. One integer holds a tag and three actors. */
  private static readonly BITS = 7;
  private static readonly MASK = (1 << PositionQueue.BITS) - 1;
  /** In place of the cell of an actor that has left the map. */
  private static readonly GONE = PositionQueue.MASK;

  private readonly isPacked: boolean;
  /** The kinds of actor at the start, in the order in which they are packed. */
  private readonly cast: readonly Tile[];
  private readonly keys = new PairTable();
  /** For each position: the one before it, its stamina, and the move between. */
  private arrivals: Int32Array = new Int32Array(128);
  /** The first position with each floor, or every position if none is packed. */
  private readonly samples: Position[] = [];
  private readonly sampleIds = new Map<string, number>();

  constructor(start: Position, tag = 0) {
    this.isPacked = new Assumptions(start).hold;
    this.cast = this.sorted(start.actors).map(({ tile }) => tile);
    this.add(start, 0, 'U', tag);
  }

  get size(): number {
    return this.keys.size;
  }

  /** A measure of its memory, in packed positions: each sample takes as much as ten of them. */
  get weight(): number {
    return this.size + 10 * this.samples.length;
  }

  /** Gives the position's place in the queue, whether it is new or not. */
  add(position: Position, before: number, way: Direction, tag = 0): number {
    const name = this.sampleName(position);
    let sample = this.sampleIds.get(name);
    if (sample === undefined) {
      sample = this.samples.push(position) - 1;
      this.sampleIds.set(name, sample);
    }
    const [first, second] = [this.packRunner(position, sample), this.packActors(position, tag)];
    const known = this.keys.indexOf(first, second);
    if (known >= 0) return known;
    const stamina = this.isPacked ? position.stamina : 0;
    this.arrivals = PairTable.withRoom(this.arrivals, this.size);
    this.arrivals[this.size] = (before << 9) | (stamina << 2) | WAYS.indexOf(way);
    return this.keys.add(first, second);
  }

  /** -1 if it is not in the queue. */
  indexOf(position: Position): number {
    const sample = this.sampleIds.get(this.sampleName(position));
    if (sample === undefined) return -1;
    return this.keys.indexOf(this.packRunner(position, sample), this.packActors(position, 0));
  }

  at(index: number): Position {
    const { BITS, MASK, GONE } = PositionQueue;
    const [first, second] = [this.keys.first(index), this.keys.second(index)];
    const sample = this.samples[first >> (BITS + 3)] as Position;
    if (!this.isPacked) return sample;
    const actors: Actor[] = [];
    this.cast.forEach((tile, place) => {
      const cell = (second >> (BITS * (place + 1))) & MASK;
      if (cell !== GONE) actors.push({ tile, cell });
    });
    return {
      map: sample.map,
      runner: first & MASK,
      actors,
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

  private sampleName({ map, runner, actors, stamina, gold }: Position): string {
    return this.isPacked
      ? map.letters
      : JSON.stringify([map.letters, runner, this.sorted(actors), stamina, gold]);
  }

  private packRunner({ runner, gold }: Position, sample: number): number {
    return (((sample << 3) | (this.isPacked ? gold : 0)) << PositionQueue.BITS) | runner;
  }

  private packActors({ actors }: Position, tag: number): number {
    if (!this.isPacked) return tag;
    const sorted = this.sorted(actors);
    let [packed, shift, next] = [tag, 0, 0];
    for (const tile of this.cast) {
      const cell =
        sorted[next]?.tile === tile ? (sorted[next++] as Actor).cell : PositionQueue.GONE;
      packed |= cell << (shift += PositionQueue.BITS);
    }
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
