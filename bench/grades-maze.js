import { finish } from '../src/model/Job.ts';
import { GradedMazeDealer } from '../src/model/maze/generate/graded/GradedMazeDealer.ts';
import { MazeGrader } from '../src/model/maze/generate/MazeGrader.ts';
import { MazeMap } from '../src/model/maze/MazeMap.ts';
import { range } from '../src/model/numbers.ts';
import { GRADES } from '../src/model/puzzle/Grade.ts';
import { MAZE_JUDGES, ruleOfThumb, shareSolved } from '../test/support/judges/mazeJudges.js';
import { median, report, spread, timed } from './measure.js';

const BOARDS = 200;

/** Deals a puzzle. Its time is CPU time, so that other programs do not count. */
function deal(grade, seed, stretches) {
  const job = new GradedMazeDealer().deal(grade, seed);
  const before = process.cpuUsage();
  let step;
  while (!step?.done) stretches.push(timed(() => (step = job.next())));
  const { user, system } = process.cpuUsage(before);
  const par = finish(new MazeGrader().par(MazeMap.parse(step.value.join('\n'))));
  return { rows: step.value, par: par.gold, route: par.route, time: (user + system) / 1000 };
}

export function mazeGrades() {
  const stretches = [];
  const grades = GRADES.map((grade) => range(BOARDS).map((seed) => deal(grade, seed, stretches)));
  const row = (figure) => grades.map((puzzles) => String(figure(puzzles)).padStart(6)).join('');
  const distinct = (key) => row((puzzles) => new Set(puzzles.map(key)).size);

  report(`Grade, ${BOARDS} maps each`, GRADES.map((grade) => String(grade).padStart(6)).join(''));
  for (const [name, judge] of Object.entries(MAZE_JUDGES)) {
    const shares = grades.map((puzzles) => shareSolved(judge, puzzles));
    const falls = shares.every((share, index) => index === 0 || share < shares[index - 1]);
    report(
      `${name}, % solved`,
      row((puzzles) => shares[grades.indexOf(puzzles)]),
      'falls from at least 70 to at most 10',
      falls && shares[0] >= 70 && shares.at(-1) <= 10,
    );
  }
  report(
    'Rule of thumb, % solved',
    row((puzzles) => shareSolved(ruleOfThumb, puzzles)),
  );
  report(
    'Median moves at par',
    row((puzzles) => median(puzzles.map(({ route }) => route.length))),
  );
  report(
    'Different sets of walls',
    distinct(({ rows }) => rows.join('').replace(/[^W]/g, '.')),
  );
  report(
    'Different best routes',
    distinct(({ route }) => route),
  );
  grades.forEach((puzzles, index) => {
    const times = puzzles.map(({ time }) => time);
    const isMet = median(times) < 300 && Math.max(...times) < 3000;
    report(`Deal, grade ${GRADES[index]}`, spread(times), 'median 300 ms, worst 3 s', isMet);
  });
  stretches.sort((a, b) => b - a);
  report(
    'Stretch between pauses',
    `999 in 1000 under ${stretches[Math.floor(stretches.length / 1000)].toFixed(1)} ms, worst ${stretches[0].toFixed(1)} ms`,
  );
}
