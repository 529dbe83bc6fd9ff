import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/**
 * A seeded stream of random numbers. Each use has a stream of its own name, so that drawing from
 * one never disturbs another. What a seed gives is a promise to users: boards and replays rely on it.
 */
export class Random {
  static readonly MAX_SEED = 0xffffffff;

  private readonly seed: number;
  private generator: RandomGenerator;
  private draws = 0;
  /** The generator as the distributions see it, with its draws counted. */
  private readonly source: RandomGenerator = {
    next: () => {
      this.draws++;
      return this.generator.next();
    },
    clone: () => this.generator.clone(),
    getState: () => this.generator.getState(),
  };

  constructor(seed: number, stream: string) {
    this.seed = seed | 0;
    for (const letter of stream) this.seed = Math.imul(this.seed ^ letter.charCodeAt(0), 16777619);
    this.generator = mersenne(this.seed);
  }

  /** The seed of the next game. The sequence visits every seed before it repeats. */
  static seedAfter(seed: number): number {
    return (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  }

  /** The stream's whole state is how far along it is. */
  save(): number {
    return this.draws;
  }

  /** Going back starts again from the seed. A game draws a few numbers a second, so that is quick. */
  restore(draws: number): void {
    if (draws < this.draws) [this.generator, this.draws] = [mersenne(this.seed), 0];
    while (this.draws < draws) this.source.next();
  }

  /** A whole number from `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return uniformInt(this.source, low, high);
  }

  between(low: number, high: number): number {
    return low + (high - low) * uniformFloat64(this.source);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  /** A bell-shaped error: mean 0, standard deviation 1, never beyond 3. */
  error(): number {
    return this.between(-1, 1) + this.between(-1, 1) + this.between(-1, 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)] as T;
  }

  /** Up to `count` different items, chosen uniformly, in random order. */
  sample<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    const chosen: T[] = [];
    while (chosen.length < count && left.length > 0) {
      chosen.push(...left.splice(this.whole(0, left.length - 1), 1));
    }
    return chosen;
  }
}
