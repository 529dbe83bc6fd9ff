import { range } from '../../src/model/numbers.ts';
import { duel } from '../../test/support/pong/duel.js';

/** What a search may try for each part of a `Duellist`'s play. */
const CHOICES = {
  saves: [0, 6, 12, 18, 24, 32, 40, 47],
  fears: [12, 24, 36, 48],
  slowest: [0, 600, 800, 1000],
  fastest: [700, 900, 1200, 1600, 2400],
  banks: [0, 1, 2],
  burns: [6, 12, 18, 24, 32, 40, 48],
  bends: [0, 1],
  blockAim: [0, 0.2, 0.4, 0.6, 0.8],
  smashAim: [0, 0.2, 0.4, 0.6, 0.8],
  corners: [0, 1],
  stays: [0, 0.3, 0.6],
  expects: [0, 0.3, 1],
};

/** The points that each challenger plays in a heat, and how many go on. */
const HEATS = [
  [60, 3],
  [150, 1],
];
const CHALLENGERS = 9;
const FINAL_POINTS = 350;
/** The seeds of a search are below this. */
export const FRESH_SEED = 1_000_000;

/**
 * Races changed copies of `start` against `opponent`, and then the best of them against `start` itself. It takes
 * its place only by winning `margin` percent more. What `fixed` names is never changed.
 */
export function bestReply(random, { start, opponent, fixed = {}, margin = 0 }) {
  const parts = Object.keys(CHOICES).filter((part) => !(part in fixed));
  const holder = { ...start, ...fixed };
  const shareOf = (style, count) =>
    duel(style, opponent, count, random.whole(1, FRESH_SEED - 1)).share;
  let field = range(CHALLENGERS).map((index) => {
    const style = { ...holder };
    for (const part of random.sample(parts, 1 + (index % 4)))
      style[part] = random.pick(CHOICES[part]);
    return { style, won: 0 };
  });
  for (const [count, kept] of HEATS) {
    for (const one of field) one.won += count * shareOf(one.style, count);
    field = field.sort((a, b) => b.won - a.won).slice(0, kept);
  }
  const [{ style }] = field;
  return shareOf(style, FINAL_POINTS) > shareOf(holder, FINAL_POINTS) + margin ? style : holder;
}
