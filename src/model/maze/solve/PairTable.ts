/**
 * Numbers pairs of 32-bit integers from 0, in the order in which they are added. A search meets them by the
 * hundred thousand, and a `Map` of that many would take ten times the memory and stall a frame as it grew.
 */
export class PairTable {
  /** Two integers for each pair. */
  private pairs: Int32Array = new Int32Array(256);
  /** Open addressing: one more than a pair's number, or 0 for a free slot. */
  private slots = new Int32Array(512);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** The same list, with room for one more item after the first `used`. */
  static withRoom(list: Int32Array, used: number): Int32Array {
    if (used < list.length) return list;
    const longer = new Int32Array(2 * used);
    longer.set(list);
    return longer;
  }

  first(index: number): number {
    return this.pairs[2 * index] as number;
  }

  second(index: number): number {
    return this.pairs[2 * index + 1] as number;
  }

  /** -1 if it has not been added. */
  indexOf(first: number, second: number): number {
    return (this.slots[this.slotOf(first, second)] as number) - 1;
  }

  /** For a pair that is not there yet. Gives its number. */
  add(first: number, second: number): number {
    const index = this.#size++;
    this.pairs = PairTable.withRoom(this.pairs, 2 * index);
    this.pairs[2 * index] = first;
    this.pairs[2 * index + 1] = second;
    if (3 * index < 2 * this.slots.length) this.place(index);
    else {
      // It grows in a few large steps, since placing a million pairs again would hold up a frame.
      this.slots = new Int32Array(8 * this.slots.length);
      for (let other = 0; other <= index; other++) this.place(other);
    }
    return index;
  }

  private place(index: number): void {
    this.slots[this.slotOf(this.first(index), this.second(index))] = index + 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots, pairs } = this;
    const mask = slots.length - 1;
    const mixed = Math.imul(first, 0x9e3779b1) ^ Math.imul(second + (first >>> 13), 0x85ebca6b);
    for (let slot = (mixed ^ (mixed >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = 2 * (slots[slot] as number);
      if (at === 0 || (pairs[at - 2] === first && pairs[at - 1] === second)) return slot;
    }
  }
}
