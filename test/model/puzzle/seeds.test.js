import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { UtcBoard } from '../../../src/model/puzzle/modes/UtcBoard.ts';
import { storedResult } from '../../../src/storage/records/resultSchemas.ts';
import { fixture } from '../../support/cli.js';
import { RULES } from '../../support/rules.js';

// Users keep seeds. If this fails, mend the dealer: never the fixture.
/** How a game's result is stored. */
function filed(game, setup) {
  const { deal, difficulty } = storedResult(RULES[game].modeOf(setup).categoryOf(setup));
  return { deal, difficulty };
}

test('a seed gives the board that it always has', () => {
  const pinned = JSON.parse(readFileSync(fixture('seeds.json'), 'utf8'));
  assert.is(pinned.length, 24);
  for (const { game, board, ...options } of pinned) {
    assert.is(
      finish(RULES[game].deal(options, options.seed)).board.join('/'),
      board,
      JSON.stringify(options),
    );
  }
});

test('the daily seed is the UTC date', () => {
  assert.is(UtcBoard.seedAt(new Date('2027-01-31T23:30:00-05:00')), 20270201);
});

test('the next deal is of the same kind, and fair after a daily board or a file', () => {
  for (const [deal, next] of [
    ['plain', 'plain'],
    ['daily', 'fair'],
    ['file', 'fair'],
  ]) {
    const setup = { deal, seed: 1, board: Array(6) };
    assert.equal(RULES.mouse.choicesLike({ ...setup, difficulty: 'hard' }), {
      size: 6,
      difficulty: 'hard',
      deal: next,
      grade: 2,
    });
    assert.equal(RULES.maze.choicesLike({ ...setup, difficulty: 7 }), {
      difficulty: 7,
      deal: next,
      grade: 2,
    });
  }
  assert.equal(
    ['fair', 'daily', 'plain', 'file'].map((deal) => filed('maze', { deal, difficulty: 3 })),
    [
      [3, 'fair'],
      [3, 'fair'],
      [3, 'plain'],
      ['', 'file'],
    ].map(([difficulty, deal]) => ({ difficulty, deal })),
  );
});

test('a daily board of size 4 counts as the plain deal that it is', () => {
  const category = (size) =>
    filed('mouse', { deal: 'daily', difficulty: 'easy', board: Array(size) }).deal;
  assert.equal([category(4), category(5)], ['plain', 'fair']);
});

test.run();
