import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { worldOf } from '../../../src/model/puzzle/campaign/World.ts';
import { fixture } from '../../support/cli.js';
import { RULES } from '../../support/rules.js';

// Users keep seeds. If this fails, mend the dealer: never the fixture.
test("a world's seed gives the board that it always has, of that world and that grade", () => {
  const pinned = JSON.parse(readFileSync(fixture('world-seeds.json'), 'utf8'));
  assert.is(pinned.length, 45);
  for (const { game, board, seed, ...choices } of pinned) {
    const rules = RULES[game];
    const setup = finish(rules.dealAny({ ...choices, deal: 'graded' }, seed));
    assert.equal(
      [
        setup.board.join('/'),
        worldOf(rules.worlds, setup.board).name,
        finish(rules.grades.of(rules.start(setup))),
      ],
      [board, choices.world, choices.grade],
    );
  }
});

test.run();
