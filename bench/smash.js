import { Random } from '../src/model/Random.ts';
import { duel } from '../test/support/pong/duel.js';
import { SKILLS, USUAL_PLAY } from '../test/support/pong/Duellist.js';
import { median, report } from './measure.js';
import { bestReply, FRESH_SEED } from './smash/bestReply.js';
import { PLAYS } from './smash/plays.js';

const NEVER = { saves: Infinity, fears: 48, slowest: 0, fastest: 2400, banks: 2 };
const ALWAYS = { ...NEVER, saves: 0 };
/** Chance alone must not unseat the best play. */
const MARGIN = 7;

function within(name, figure, low, high, unit = '%') {
  const target =
    low === 0 ? `at most ${high}` : high === 100 ? `at least ${low}` : `${low} to ${high}`;
  const shown = `${Number(figure.toFixed(1))}${unit}`;
  report(`  ${name}`, shown, `${target}${unit}`, figure >= low && figure <= high);
}

function commonestShare(rallies) {
  const counts = new Map();
  for (const hits of rallies) counts.set(hits, (counts.get(hits) ?? 0) + 1);
  return (100 * Math.max(...counts.values())) / rallies.length;
}

/** Searches for a player's best play, and for each handicapped player's best reply to that. */
function search(name) {
  const random = new Random(1, name);
  const [start, never, always] = ['best', 'never', 'always'].map((play) => ({
    ...SKILLS[name],
    ...USUAL_PLAY,
    ...PLAYS[name][play],
  }));
  const best = bestReply(random, { start, opponent: start, margin: MARGIN });
  const reply = (from, fixed) => bestReply(random, { start: from, opponent: best, fixed });
  return {
    best,
    never: reply(never, NEVER),
    always: reply(always, ALWAYS),
    mouse: reply(best, { hasMouse: true }),
    reply: reply(best),
  };
}

export function smash() {
  let seed = FRESH_SEED;
  const judge = (first, second, count) => duel(first, second, count, seed++);
  const bests = {};
  for (const name of Object.keys(SKILLS)) {
    const { best, never, always, mouse, reply } = search(name);
    bests[name] = best;
    report(
      name,
      Object.keys(USUAL_PLAY)
        .map((part) => `${part} ${best[part]}`)
        .join(', '),
    );
    const { receiver, rallies } = judge(best, best, 1500);
    const blocker = { ...never, blockAim: 0 };
    const most = Math.max(...rallies, ...judge(blocker, blocker, 300).rallies);
    within('the receiver wins', receiver, 42, 58);
    within('the commonest length of rally', commonestShare(rallies), 0, 20);
    within('median hits', median(rallies), 4, 18, '');
    within('most hits, blockers included', most, 0, 60, '');
    within('against never pressing', judge(best, never, 2500).share, 56, 100);
    within('against always pressing', judge(best, always, 2500).share, 54, 100);
    within('the mouse against keys', judge(mouse, best, 800).share, 40, 60);
    report('  the strongest reply found', `${judge(reply, best, 800).share.toFixed(1)}%`);
  }
  const { novice, middling, expert } = bests;
  report('between skills', '');
  within('a middling player against a novice', judge(middling, novice, 1000).share, 65, 85);
  within('a novice against an expert', judge(novice, expert, 1000).share, 0, 19.9);
}
