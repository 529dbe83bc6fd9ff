/** A list that stays as text and is parsed a piece at a time, whenever it is read. */
export class LongList<Item = unknown> implements Iterable<Item> {
  constructor(private readonly pieces: readonly string[]) {}

  *[Symbol.iterator](): Iterator<Item> {
    for (const piece of this.pieces) yield* JSON.parse(`[${piece}]`) as Item[];
  }

  toJSON(): Item[] {
    return [...this];
  }
}
