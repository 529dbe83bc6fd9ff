/** Several choices packed into one whole number with no waste: each is a digit in a base of its own. */
export class MixedNumber {
  private scale = 1n;
  #value: bigint;

  constructor(value = 0n) {
    this.#value = value;
  }

  get value(): bigint {
    return this.#value;
  }

  get isUsedUp(): boolean {
    return this.#value === 0n;
  }

  /** `digit` is one of `base` possibilities, counted from 0. */
  push(digit: number | bigint, base: number | bigint): void {
    this.#value += BigInt(digit) * this.scale;
    this.scale *= BigInt(base);
  }

  /** Gives the digits back in the order they were pushed. */
  take(base: number): number {
    return Number(this.takeLarge(BigInt(base)));
  }

  /** Which of some places are chosen: how many, and then the rank of this set among all of that size. */
  pushSubset(isChosen: readonly boolean[]): void {
    const places = isChosen.flatMap((chosen, place) => (chosen ? place : []));
    const rank = places.reduce((sum, place, index) => sum + this.ways(place, index + 1), 0n);
    this.push(places.length, isChosen.length + 1);
    this.push(rank, this.ways(isChosen.length, places.length));
  }

  takeSubset(total: number): number[] {
    const places: number[] = [];
    let count = this.take(total + 1);
    let rank = this.takeLarge(this.ways(total, count));
    for (let place = total - 1; count > 0; place--) {
      const below = this.ways(place, count);
      if (below > rank) continue;
      rank -= below;
      count--;
      places.push(place);
    }
    return places;
  }

  private takeLarge(base: bigint): bigint {
    const digit = this.#value % base;
    this.#value /= base;
    return digit;
  }

  /** The number of ways to choose `count` things out of `total`. */
  private ways(total: number, count: number): bigint {
    let ways = 1n;
    for (let chosen = 0; chosen < count; chosen++)
      ways = (ways * BigInt(total - chosen)) / BigInt(chosen + 1);
    return ways;
  }
}
