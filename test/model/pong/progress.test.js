import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadToHead } from '../../../src/model/records/HeadToHead.ts';
import { Tour } from '../../../src/model/pong/tour/Tour.ts';
import { RecordBook } from '../../../src/model/records/RecordBook.ts';
import { modeOf } from '../../support/rules.js';

const HOUR = 3_600_000;
let ids = 0;
const result = (more) => ({ id: String(ids++), game: 'pong', assisted: false, at: 0, ...more });
const met = (level, merit) =>
  result({ mode: modeOf('pong', 'tour'), level, merit, won: merit > 0 });
const shared = (winner, hour) =>
  result({ mode: modeOf('pong', 'versus'), winner, at: hour * HOUR });

test('a win opens the next rival, and the best lead outlasts the archive', () => {
  const results = [met(1, 2), met(1, 5), met(1, 3), met(2, -1), met(5, 1), met(1, -2)];
  const tour = new Tour([...RecordBook.milestones(results)]);
  assert.equal(
    [tour.beatenIn(0), tour.next, tour.bestLead(1), tour.bestLead(2)],
    [2, 2, 5, undefined],
  );
  assert.equal(
    [1, 2, 3, 4, 5, 6, 7].filter((rival) => tour.isOpen(rival)),
    [1, 2, 5, 6],
  );
  assert.is(new Tour([1, 2, 3, 4, 5, 6, 7, 8].map((rival) => met(rival, 1))).next, 9);
});

test('an evening runs past midnight, outlasts the archive, and ends at a long break', () => {
  const results = [
    shared('left', 10),
    shared('right', 22),
    shared('left', 25),
    shared('right', 26),
  ];
  const tally = (all, hour) =>
    ['left', 'right'].map((side) => new HeadToHead(all, hour * HOUR).winsOf(side));
  assert.equal(tally(results, 27), [1, 2]);
  assert.equal(
    tally(
      [...RecordBook.milestones(results)].sort((a, b) => a.at - b.at),
      27,
    ),
    [1, 2],
  );
  assert.equal(tally(results, 31), [0, 0]);
});

test.run();
