import { throws } from 'node:assert/strict';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CRATE } from '../../../src/model/maze/pieces/crate.ts';
import { PIECES } from '../../../src/model/maze/pieces/pieces.ts';
import { PieceSet } from '../../../src/model/maze/PieceSet.ts';
import { checkSolvers } from '../../support/judges/plainPieces.js';
import { sweepCount } from '../../support/sweep.js';

const ROOMS = sweepCount(48);

const taken = (change) => (turn) => {
  turn.lay(turn.runner, 'empty');
  change(turn);
};
const gate = { letter: 'X', isSolid: true, push: (turn, cell) => (turn.lay(cell, 'empty'), true) };
const tire = (turn) => (turn.stamina = Math.max(0, turn.stamina - 3));

/** Each does something that no piece of the arcade does. */
const ODD = {
  gate: { ...gate, assume: { opens: true } },
  'gate that declares nothing': gate,
  pear: {
    letter: 'X',
    most: 1,
    assume: { stamina: 5 },
    enter: taken((turn) => (turn.stamina += 5)),
  },
  gem: { letter: 'X', most: 2, enter: taken((turn) => (turn.gold += 9)) },
  mud: { letter: 'X', enter: tire },
  barrel: { ...CRATE, letter: 'X', most: 4 },
  ghost: {
    letter: 'X',
    most: 2,
    assume: {},
    isActor: true,
    enter: (turn) => turn.removeActor(turn.runner),
  },
};

for (const [tile, { isLeftover }] of PIECES.all)
  if (!isLeftover)
    test(`every solver agrees with a plain search: ${tile}`, () =>
      checkSolvers(PIECES, tile, ROOMS));

for (const [tile, piece] of Object.entries(ODD))
  test(`every solver agrees with a plain search: a ${tile}`, () =>
    checkSolvers(PieceSet.CLASSIC.with({ [tile]: piece }), tile, ROOMS));

test('a piece that breaks its promise is caught', () => {
  const pieces = PieceSet.CLASSIC.with({ gate: { ...gate, assume: {} } });
  throws(() => checkSolvers(pieces, 'gate', 48), /is wrong with gate/);
});

test('a name or a letter cannot be taken twice', () => {
  assert.throws(() => PIECES.with({ ice: gate }), /the same name/);
  assert.throws(
    () => PIECES.with({ gate: { letter: 'G' } }),
    /gold and gate both have the letter G/,
  );
});

test.run();
