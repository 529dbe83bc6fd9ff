import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { OFF_MAP } from '../../../src/model/maze/cells.ts';
import { ClickToWalk } from '../../../src/model/maze/walk/ClickToWalk.ts';
import { Point } from '../../../src/model/Point.ts';
import { mazeAfter } from '../../support/games.js';

function state(route, picture) {
  const { stamina, gold, moves, outcome, score } = mazeAfter(route, picture).game;
  return { stamina, gold, moves, outcome, score };
}

test('the runner starts bottom left with 12 stamina and no gold', () => {
  assert.equal(mazeAfter('').game.runner, new Point(0, 9));
  assert.equal(state(''), { stamina: 12, gold: 0, moves: 0, outcome: 'unfinished', score: 0 });
});

test('a move off the map is refused on every side and costs nothing', () => {
  const picture = 'E..\n...\nS..';
  for (const [route, move] of [
    ['', 'L'],
    ['', 'D'],
    ['R'.repeat(9), 'R'],
    [`R${'U'.repeat(9)}`, 'U'],
  ]) {
    const { game } = mazeAfter(route, picture);
    assert.is(game.apply(move), 'off-map');
    assert.is(game.stamina, 12 - route.length);
  }
});

test('a move into a wall is refused on every side and changes nothing', () => {
  for (const [route, move] of [
    ['', 'U'],
    ['R', 'R'],
    ['RUUL', 'D'],
    ['RU', 'L'],
  ]) {
    const { game } = mazeAfter(route, '...E\nW\nS.W');
    const before = game.save();
    assert.is(game.apply(move), 'wall');
    assert.equal(game.save(), before);
    assert.is(game.stamina, 12 - route.length);
  }
});

test('gold and apples are taken once, and stamina has no cap', () => {
  assert.equal(state('RRLRLR', 'SAGE'), {
    stamina: 9,
    gold: 1,
    moves: 6,
    outcome: 'unfinished',
    score: 1,
  });
  assert.is(state('RR', 'SAAE').stamina, 16);
});

test('a trap stays and takes a coin on every visit; with none it loses', () => {
  assert.is(state('RRRLR', 'SGGT.E').gold, 0);
  assert.is(state('RRRLR', 'SGGT.E').outcome, 'unfinished');
  assert.equal(state('RRRLRLR', 'SGGT.E'), {
    stamina: 5,
    gold: 0,
    moves: 7,
    outcome: 'lost',
    score: -1,
  });
  assert.is(mazeAfter('R', 'STE').game.ending, 'trap');
});

test('the exit wins at once, even with 0 stamina, and cannot be walked through', () => {
  assert.equal(state('RLRLRLRLRLRR', 'SGEG'), {
    stamina: 0,
    gold: 1,
    moves: 12,
    outcome: 'won',
    score: 1,
  });
  assert.is(mazeAfter('RR', 'SGEG').game.apply('R'), 'game-over');
});

test('at 0 stamina the game is lost, unless that step reaches an apple', () => {
  assert.equal(state('RLRLRLRLRLRR', 'S.GE'), {
    stamina: 0,
    gold: 1,
    moves: 12,
    outcome: 'lost',
    score: -1,
  });
  assert.equal(state('RLRLRLRLRLRR', 'S.AE'), {
    stamina: 3,
    gold: 0,
    moves: 12,
    outcome: 'unfinished',
    score: 0,
  });
});

test('a move answers with its events', () => {
  const { game } = mazeAfter('', 'SGE');
  const before = game.position;
  assert.equal(game.apply('R'), [
    {
      type: 'step',
      from: new Point(0, 9),
      to: new Point(1, 9),
      onto: 'gold',
      before,
      after: game.position,
    },
  ]);
  assert.equal(
    game.apply('R').map(({ type }) => type),
    ['step', 'won'],
  );
  assert.is(game.merit, 1);
});

test('a click asks for the shortest walk that can be survived', () => {
  const { game } = mazeAfter('');
  assert.equal(
    [new Point(0, 8), new Point(1, 8), new Point(9, 0)].map((cell) =>
      ClickToWalk.movesTo(game, cell),
    ),
    [['U'], ['R', 'U'], 'too-far'],
  );
});

test('beyond the edge there is only more edge, for a piece that looks two cells ahead', () => {
  const { position } = mazeAfter('R').game;
  assert.equal([position.beyond(99), position.beyond(OFF_MAP)], [OFF_MAP, OFF_MAP]);
});

test.run();
