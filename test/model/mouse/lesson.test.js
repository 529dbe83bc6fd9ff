import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { dealtGame, mouseSetup } from '../../support/games.js';
import { RULES } from '../../support/rules.js';

test('a lesson wins in just as many clicks as the solver says, whichever mouse was played', () => {
  for (const seed of range(6)) {
    const game = dealtGame('mouse', { size: 9, difficulty: 'easy', deal: 'fair', seed });
    const before = game.fingerprint();
    const lesson = finish(RULES.mouse.solver.lesson(game));
    assert.equal(
      [lesson.length, lesson.at(-1).after.isCaught, game.fingerprint()],
      [finish(RULES.mouse.solver.advise(game)).moves, true, before],
    );
  }
});

test('there is no lesson where there is no sure win', () => {
  assert.equal(
    finish(RULES.mouse.solver.lesson(RULES.mouse.start(mouseSetup('....\n.M..\n....\n...S')))),
    [],
  );
});

test.run();
