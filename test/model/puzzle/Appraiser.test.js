import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Appraiser } from '../../../src/model/puzzle/solve/Appraiser.ts';
import { room, RULES } from '../../support/rules.js';

const { maze } = RULES;
const appraise = (rules, board, pauses) => finish(new Appraiser(rules, board, pauses).run());
const routesOn = (...rows) => appraise(maze, room(...rows)).ways.map(({ moves }) => moves.join(''));
const idleOn = (...rows) => appraise(maze, room(...rows)).idle;

test('steps in another order are one way, and coins in another order are not', () => {
  assert.is(routesOn('...E', '.G..', 'S...').length, 1);
  assert.is(routesOn('.G.', 'G.E', 'SG.').length, 4);
});

test('a spare apple does not matter, and the walls around a room are not judged', () => {
  assert.equal(idleOn('A...', 'SG.E'), { cells: [80], unsure: [] });
});

test('walls that touch are one piece, of which only the face is told', () => {
  assert.equal(
    idleOn('.....', '.WWW.', '.WWW.', '.WWW.', 'S...E').cells,
    [61, 62, 63, 71, 73, 81, 82, 83],
  );
  assert.equal(idleOn('....', '.WW.', 'SWWE').cells, []);
});

test('par comes first, and each stage keeps what was known', () => {
  const stages = [];
  const last = finish(new Appraiser(maze, room('SGE')).run((found) => stages.push(found)));
  assert.equal(
    stages.map((found) => Object.keys(found).at(-1)),
    ['par', 'grade', 'ways', 'idle'],
  );
  assert.equal(stages.at(-1), last);
});

test('a search that gives up says so, and a board with no win has nothing to judge', () => {
  const { par, ways, idle } = appraise(maze, room('SGE'), 1);
  assert.equal([par.moves, ways, idle], [2, 'too-large', 'too-large']);
  assert.equal(appraise(maze, room('SWE')), {
    par: { verdict: 'loss' },
    grade: 'none',
    ways: 'none',
    idle: 'none',
  });
});

test.run();
