import type { Result } from './Mode.ts';

/**
 * Figures for some results, in the order of play. A board counts once, by its first ending, though a
 * later try can still set a best or earn stars. Assisted games are counted apart.
 */
export class Tally {
  #firsts: readonly Result[] | undefined;

  constructor(private readonly results: readonly Result[]) {}

  get played(): number {
    return this.firsts.length;
  }

  get won(): number {
    return this.firsts.filter(({ won }) => won).length;
  }

  /** Wins in a row, up to the latest game. */
  get streak(): number {
    return this.played - 1 - this.firsts.findLastIndex(({ won }) => !won);
  }

  get bestStreak(): number {
    let streak = 0;
    return this.firsts.reduce(
      (best, { won }) => Math.max(best, (streak = won ? streak + 1 : 0)),
      0,
    );
  }

  get bestMerit(): number | undefined {
    return this.most(
      this.results.filter(({ won, assisted }) => won && !assisted).map(({ merit }) => merit),
    );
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

  get boards(): number {
    return this.countBoards(() => true);
  }

  get solvedAtPar(): number {
    return this.countBoards(({ assisted, stars }) => !assisted && stars === 3);
  }

  private get firsts(): readonly Result[] {
    const seen = new Set<string>();
    return (this.#firsts ??= this.results.filter(({ id, board = id, assisted }) => {
      const isFirst = !seen.has(board);
      seen.add(board);
      return isFirst && !assisted;
    }));
  }

  private countBoards(counts: (result: Result) => boolean): number {
    return new Set(this.results.filter(counts).map(({ id, board = id }) => board)).size;
  }

  private most(values: readonly number[]): number | undefined {
    return values.length > 0 ? values.reduce((most, value) => Math.max(most, value)) : undefined;
  }
}
