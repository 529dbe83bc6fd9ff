import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BoardTrail } from '../../../src/model/records/BoardTrail.ts';
import { Campaign } from '../../../src/model/puzzle/campaign/Campaign.ts';

const LEVELS = Array.from({ length: 16 }, (_, index) => ({
  number: index + 1,
  region: 1 + (index >> 3),
  opensAfter: index < 8 ? [] : [1],
}));
const solved = (...numbers) => numbers.map((level) => ({ level, stars: 2 }));

test('five solved levels open the next chapter', () => {
  const four = new Campaign(LEVELS, solved(1, 2, 3, 5, 5));
  assert.equal([four.lacking(1), four.isOpen(LEVELS[8]), four.suggested.number], [1, false, 4]);
  const five = new Campaign(LEVELS, solved(1, 2, 3, 5, 8));
  assert.equal([five.lacking(1), five.isOpen(LEVELS[8]), five.solved], [0, true, 5]);
});

test('a level keeps its most stars, and no other game adds to them', () => {
  const campaign = new Campaign(LEVELS, [
    ...solved(12),
    { level: 12, won: false },
    { grade: 1, stars: 3 },
  ]);
  assert.equal([campaign.totalStars, campaign.isOpen(LEVELS[11])], [2, true]);
});

test('a history turns between its games, and keeps the latest twenty', () => {
  const history = new BoardTrail(['a']);
  history.add('b');
  history.turn(1);
  assert.is(history.current, 'b');
  history.turn(-1);
  history.add('c');
  assert.equal([history.all, history.index], [['a', 'c'], 1]);
  for (let game = 1; game <= 30; game++) history.add(game);
  assert.equal([history.all.length, history.all[0], history.neighbour(-1)], [20, 11, 29]);
});

test.run();
