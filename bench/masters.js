import { range } from '../src/model/numbers.ts';
import { Random } from '../src/model/Random.ts';
import { rivalName } from '../src/view/text/pong/tourWords.ts';
import { SKILLS } from '../test/support/pong/Duellist.js';
import { AIMS, challenge } from '../test/support/pong/masters/Challenger.js';
import { READINGS } from '../test/support/pong/masters/readings.js';
import { MASTERS } from '../test/support/pong/rivalStyle.js';
import { report } from './measure.js';

// The Masters were tuned on seeds below 7000.
const seedsOf = (count, first = 7000) => range(count).map((index) => first + index);
const percent = (value) => `${value.toFixed(0)}%`;

/** What a fixed script may choose. */
const CHOICES = {
  aim: Object.keys(AIMS),
  saves: [8, 14, 20, 28, 36, 44, 99],
  burns: [10, 16, 24, 34, 48],
  early: [0, 0.6, 0.9],
  banks: [0, 1, 9],
  fears: [15, 30, 48],
  fastest: [700, 1000, 2400],
  blockAim: [0, 0.3, 0.6],
  smashAim: [0, 0.3, 0.6],
  corners: [0, 1],
  stays: [0, 0.5],
};
/** Plant 0.9 s early for every ball, and smash away from the paddle. */
const TRICK = { saves: 0, burns: 48, banks: 9, early: 0.9, aim: 'away' };
/** The third is planted early enough to burn all that it has. */
const FIRST_TRIES = [
  { saves: 8, burns: 16, banks: 9 },
  { saves: 14, burns: 24, banks: 0 },
  { saves: 28, burns: 48, banks: 9 },
  TRICK,
].flatMap((timing) => CHOICES.aim.map((aim) => ({ ...timing, aim })));

/** Tries each aim at four timings, then changes two choices at a time in the best so far. Gives the best three. */
function bestScripts(choices) {
  const random = new Random(choices.rival, 'scripts');
  const ranked = (scripts, seeds) =>
    scripts
      .map((script) => [script, challenge(choices, { ...SKILLS.novice, ...script }, seeds).points])
      .sort((a, b) => b[1] - a[1])
      .map(([script]) => script);
  const varied = (script) => ({
    ...script,
    ...Object.fromEntries(
      random.sample(Object.keys(CHOICES), 2).map((key) => [key, random.pick(CHOICES[key])]),
    ),
  });
  let best = ranked(FIRST_TRIES, seedsOf(10, 8000)).slice(0, 4);
  for (const round of [1, 2]) {
    const scripts = best.flatMap((script) => [script, ...range(3).map(() => varied(script))]);
    best = ranked(scripts, seedsOf(12, 8000 + 100 * round)).slice(0, 4);
  }
  return best.slice(0, 3);
}

export function masters() {
  const { middling, novice } = SKILLS;
  for (const [index, choices] of MASTERS.entries()) {
    const wins = (style, count, rival = choices) => challenge(rival, style, seedsOf(count)).wins;
    const [first, second] = [novice, middling].map((skill) => percent(wins(skill, 40)));
    report(rivalName(choices.rival), `a novice wins ${first}, and a middling player ${second}`);
    const student = { ...middling, reading: READINGS[index] };
    const own = wins(student, 100);
    report('  middling, by its weakness', percent(own), 'over 60%', own > 60);
    const later = MASTERS.slice(index + 1).map((rival) => wins(student, 30, rival));
    if (later.length > 0) {
      const isMet = Math.max(...later) < 40;
      report('  the same, against later Masters', later.map(percent).join(' '), 'under 40%', isMet);
    }
    if (index < 4) continue;
    const tricked = wins({ ...novice, ...TRICK }, 60);
    report('  a novice who plants 0.9 s early', percent(tricked), 'at most 25%', tricked <= 25);
    const [[script, most]] = bestScripts(choices)
      .map((one) => [one, wins({ ...novice, ...one }, 60)])
      .sort((a, b) => b[1] - a[1]);
    const figure = `${percent(most)} by ${JSON.stringify(script)}`;
    report('  the best fixed script of a novice', figure, 'at most 25%', most <= 25);
  }
}
