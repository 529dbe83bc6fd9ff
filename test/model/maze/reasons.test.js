import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { MAZE_CLAIMS } from '../../support/judges/mazeClaims.js';
import { mazeStart, mazeStep } from '../../support/judges/plainWorlds.js';
import { room, RULES } from '../../support/rules.js';

const { maze: rules } = RULES;
const gameOn = (board) => rules.start(rules.ownSetup(board, 'file'));
const reasonsOf = (board, tried) => finish(rules.solver.reasons(gameOn(board), tried));
const levels = new LevelFiles().of(rules);

/** Tries every route, with no pruning but that of a position which was met before with the same note. */
function isProved(start, gold, reason) {
  const [first, noted, holds] = MAZE_CLAIMS[reason.claim](reason);
  const [queue, seen] = [[[start, first]], new Set()];
  for (const [before, note] of queue) {
    for (const now of [...'UDLR'].flatMap((way) => mazeStep(before, way) ?? [])) {
      const next = noted(note, now, before);
      if (now.end === 'won' && now.gold >= gold && !holds(next)) return false;
      const key = [now.floor.join(''), now.crates, now.guard, now.at, now.gold, next].join(' ');
      if (!now.end && seen.size < seen.add(key).size) queue.push([now, next]);
    }
  }
  return true;
}

test('every kind of reason holds in a plain search, at the start and three moves in', () => {
  const kinds = new Set();
  const some = levels.filter(
    ({ number }) => number < 12 || (number > 100 && number % 100 > 2 && number % 2),
  );
  const plug = { id: 'a crate that would block the exit', board: room('...W', 'CB.E', 'SWWW') };
  for (const { id, board } of [...some, plug]) {
    const game = gameOn(board);
    const { line, prize } = finish(rules.solver.advise(game));
    let plain = mazeStart(board);
    for (const moves of [[], line.slice(0, 3)]) {
      for (const move of moves) [plain] = [mazeStep(plain, move), game.apply(move)];
      for (const reason of finish(rules.solver.reasons(game))) {
        assert.ok(isProved(plain, prize, reason), `${id}: ${JSON.stringify(reason)}`);
        kinds.add(reason.claim);
      }
    }
  }
  assert.equal([...kinds].sort(), Object.keys(MAZE_CLAIMS).sort());
  assert.not(isProved(mazeStart(room('..', 'S.E')), 0, { claim: 'never', cells: [80] }));
});

test('every level past the teaching ones has a reason', () => {
  for (const { id, board } of levels.filter(({ number }) => number > 8 && number % 100 > 1))
    assert.ok(reasonsOf(board).length > 0, id);
});

test('the reason that a try broke comes first, and says if one move ruled it out', () => {
  const board = room('WWE', 'WWT', '..B.', 'S..');
  const game = gameOn(board);
  const first = (tried) => finish(rules.solver.reasons(game, tried))[0];
  const fills = {
    claim: 'pushed',
    cells: [82, 72],
    times: undefined,
    isOrdered: true,
    pieces: ['B', 'T'],
  };
  assert.equal(first(), { ...fills, fate: undefined });
  assert.equal(first({ moves: [...'URR'], played: 0 }), { ...fills, fate: 'broken' });
  for (const move of 'UR') game.apply(move);
  assert.equal(first({ moves: [...'URR'], played: 2 }), { ...fills, fate: 'impossible' });
});

test.run();
