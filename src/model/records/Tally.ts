import type { Result } from '../Mode.ts';

/** Figures for some results, in the order of play. A match counts once, and so does a board, by its best ending. */
export class Tally {
  constructor(private readonly results: readonly Result[]) {}

  get played(): number {
    return this.count(() => true);
  }

  get won(): number {
    return this.count(({ won }) => won);
  }

  get wonWithoutHint(): number {
    return this.count(({ won, assisted }) => won && !assisted);
  }

  get solvedAtPar(): number {
    return this.count(({ stars }) => stars === 3);
  }

  /** Wins in a row, up to the latest match. */
  get streak(): number {
    return this.results.length - 1 - this.results.findLastIndex(({ won }) => !won);
  }

  get bestStreak(): number {
    let streak = 0;
    return this.results.reduce(
      (best, { won }) => Math.max(best, (streak = won ? streak + 1 : 0)),
      0,
    );
  }

  get bestMerit(): number | undefined {
    return this.most(this.results.filter(({ won }) => won).map(({ merit }) => merit));
  }

  get bestHighlight(): number | undefined {
    return this.most(this.results.flatMap(({ highlight }) => highlight ?? []));
  }

  /** The most that each board has earned, added up. A win from before stars were kept has one. */
  get stars(): number {
    const best = new Map<string, number>();
    for (const { id, board = id, won, stars = Number(won) } of this.results)
      best.set(board, Math.max(stars, best.get(board) ?? 0));
    return [...best.values()].reduce((sum, stars) => sum + stars, 0);
  }

  private count(counts: (result: Result) => boolean): number {
    return new Set(this.results.filter(counts).map(({ id, board = id }) => board)).size;
  }

  private most(values: readonly number[]): number | undefined {
    return values.length > 0 ? values.reduce((most, value) => Math.max(most, value)) : undefined;
  }
}
