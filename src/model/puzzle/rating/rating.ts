import type { Random } from '../../Random.ts';

/**
 * Some walks through a puzzle that all solve it. Each lists, for each move, the chance that a player who went by
 * habit would have thrown the puzzle away there.
 */
export type Pitfalls = readonly (readonly number[])[];

/** Three scripted players. Each goes by habit, but notices this share of its mistakes before it makes them. */
const PLAYERS = [
  { notices: 0, rating: 800 },
  { notices: 0.35, rating: 1100 },
  { notices: 0.7, rating: 1400 },
] as const;

/** The chance that a player solves a puzzle. It is one in two at equal ratings, and the odds double with each 100 points. */
export function chanceOf(player: number, puzzle: number): number {
  return 1 / (1 + oddsAgainst(puzzle - player));
}

/** Between whole doublings it runs straight, since `**` may differ from one engine to the next. */
function oddsAgainst(gap: number): number {
  if (gap < 0) return 1 / oddsAgainst(-gap);
  return gap < 100 ? 1 + gap / 100 : 2 * oddsAgainst(gap - 100);
}

/** The rating at which the three players would be expected to solve as much as they do. */
export function ratingOf(walks: Pitfalls): number {
  const ratings = PLAYERS.map(({ notices, rating }) => {
    const chances = walks.map((risks) =>
      risks.reduce((chance, risk) => chance * (1 - risk * (1 - notices)), 1),
    );
    const chance = chances.reduce((sum, one) => sum + one, 0) / walks.length;
    let puzzle = rating - 500;
    while (chanceOf(rating, puzzle) > chance && puzzle < rating + 1500) puzzle += 5;
    return puzzle;
  });
  return Math.round(ratings.reduce((sum, one) => sum + one, 0) / ratings.length);
}

/** One step of such a walk: the risk, and a right choice that the habit might make. */
export function chooseByHabit<Choice>(
  choices: readonly { choice: Choice; weight: number; isRight: boolean }[],
  random: Random,
): { risk: number; choice: Choice | undefined } {
  const total = (some: typeof choices): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const right = choices.filter(({ isRight }) => isRight);
  let left = random.between(0, total(right));
  return {
    risk: 1 - total(right) / total(choices),
    choice: right.find(({ weight }) => (left -= weight) <= 0)?.choice,
  };
}
