import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Failure } from '../../src/model/Failure.ts';
import { Sketch } from '../../src/model/puzzle/editor/Sketch.ts';
import { GAMES } from '../../src/scenes/games.ts';
import { boardFaultText } from '../../src/view/text/puzzle/boardFaults.ts';
import { wordsFor } from '../support/games.js';

const PUZZLES = GAMES.filter(({ rules }) => rules.blueprint);

test('a fault keeps its facts and its kind while the places where it happened are put in front', () => {
  const fault = { reason: 'unknown-command', number: 3 };
  const failure = Failure.badInput(fault).within('the replay does not match').within('a.json');
  assert.equal(
    [failure.fault, failure.isBadInput, wordsFor(failure)],
    [fault, true, 'a.json: the replay does not match: command 3 is not a command of this game'],
  );
});

test('every piece has one name, in the window and in a terminal', () => {
  for (const { rules, text } of PUZZLES)
    for (const letter of rules.pieces + rules.worldPieces) {
      const cause = { reason: 'missing', letter };
      const fault = { reason: 'in-grid', line: 1, column: 2, cause, game: rules.name };
      assert.is.not(text.nameOf(letter), text.nameOf('?'), letter);
      assert.is(
        wordsFor(Failure.badInput(fault)),
        `line 1, column 2: the board has no ${text.nameOf(letter)} (${letter})`,
      );
    }
});

test('the editor says what a blank board lacks', () => {
  const flaws = PUZZLES.map(({ rules, text }) =>
    boardFaultText(new Sketch(rules.blueprint).flaw, text.pieceWords),
  );
  assert.equal(flaws.sort(), ['it needs a snake and a mouse', 'it needs an exit']);
});

test.run();
