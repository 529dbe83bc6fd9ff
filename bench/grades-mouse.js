import { Board } from '../src/model/mouse/Board.ts';
import { finish } from '../src/model/Job.ts';
import { GradedMouseDealer } from '../src/model/mouse/generate/GradedMouseDealer.ts';
import { MouseSolver } from '../src/model/mouse/solve/MouseSolver.ts';
import { WORLD_PIECES } from '../src/model/mouse/pieces/pieces.ts';
import { range } from '../src/model/numbers.ts';
import { GRADES } from '../src/model/puzzle/Grade.ts';
import { JUDGES, ruleOfThumb, shareSolved } from '../test/support/judges/mouseJudges.js';
import { mouseShapeOf } from '../test/support/judges/mouseShapes.js';
import { median, report, spread, timed } from './measure.js';

const BOARDS = 200;

/** A deal's rows, its CPU time, and the time of each stretch between two pauses. */
function timeDeal(grade, seed) {
  const job = new GradedMouseDealer().deal(grade, seed);
  const before = process.cpuUsage();
  const stretches = [];
  let step;
  while (!step?.done) stretches.push(timed(() => (step = job.next())));
  const { user, system } = process.cpuUsage(before);
  return { rows: step.value, time: (user + system) / 1000, stretches };
}

function tally(values) {
  return [...new Set(values)]
    .sort((a, b) => a - b)
    .map((value) => `${value} (${values.filter((other) => other === value).length})`)
    .join(', ');
}

function reportDeals(grade, deals) {
  const times = deals.map(({ time }) => time);
  report(
    `Grade ${grade}: CPU time of a deal`,
    spread(times),
    'median 300 ms, worst 3 s',
    median(times) < 300 && Math.max(...times) < 3000,
  );
  const stretches = deals.flatMap((deal) => deal.stretches).sort((a, b) => b - a);
  report(
    '  999 stretches in 1,000 are within',
    `${stretches[Math.floor(stretches.length / 1000)].toFixed(1)} ms`,
  );
  const boards = deals.map(({ rows }) => Board.parse(rows.join('\n'), WORLD_PIECES));
  report('  sizes', tally(boards.map(({ grid }) => grid.size)));
  report('  snakes', tally(boards.map(({ snakes }) => snakes.length)));
  report('  pars', tally(boards.map((board) => finish(new MouseSolver(board).par()))));
  const reach = (board) =>
    board.grid.distance(board.mouse, finish(new MouseSolver(board).solve()).first);
  report('  steps from the mouse to the first click', tally(boards.map(reach)));
  report('  shapes, however turned or mirrored', new Set(boards.map(mouseShapeOf)).size);
}

export function mouseGrades() {
  const dealt = GRADES.map((grade) => {
    const deals = range(BOARDS).map((seed) => timeDeal(grade, seed));
    reportDeals(grade, deals);
    return deals.map(({ rows }) => rows);
  });
  const reportShares = (name, player, target, isMet) => {
    const shares = dealt.map((boards) => shareSolved(player, boards));
    report(
      `Solved by the ${name}, grades 1 to 5`,
      shares.map((share) => `${share}%`).join(' '),
      target,
      isMet(shares),
    );
  };
  for (const [name, judge] of Object.entries(JUDGES))
    reportShares(
      name,
      judge,
      'falls at each step, from 70% to 10%',
      (shares) =>
        shares[0] >= 70 &&
        shares[4] <= 10 &&
        shares.slice(1).every((share, index) => share < shares[index]),
    );
  reportShares(
    'rule of thumb',
    ruleOfThumb,
    'all of grade 1, none from grade 3',
    (shares) => shares[0] === 100 && Math.max(...shares.slice(2)) === 0,
  );
}
