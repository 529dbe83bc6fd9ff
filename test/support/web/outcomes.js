// It runs in Node and in a browser alike, so that their answers can be compared.
import { GAME_RULES } from '../../../src/model/games.ts';
import { finish } from '../../../src/model/Job.ts';
import { CalendarPuzzle } from '../../../src/model/puzzle/modes/CalendarPuzzle.ts';
import { Day } from '../../../src/model/records/Day.ts';
import { ReplayFormat } from '../../../src/storage/replays/ReplayFormat.ts';

/** The boards of these seeds and dates, and the whole state in which each replay ends. */
export function outcomes({ seeds, dates, replays }) {
  const format = new ReplayFormat(GAME_RULES);
  const puzzles = GAME_RULES.filter(({ grades }) => grades);
  return JSON.stringify({
    seeds: puzzles.flatMap((rules) =>
      seeds.map((seed) => finish(rules.deal(rules.options.defaults, seed)).board),
    ),
    dates: puzzles.flatMap((rules) =>
      dates.map((date) => finish(CalendarPuzzle.deal(rules, Day.ofNumber(date))).board),
    ),
    replays: replays.map((text) => finish(format.read(new TextEncoder().encode(text))).game.save()),
  });
}
