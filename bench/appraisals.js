// How long the editor takes to judge a board, and how long it can hold up a key meanwhile.
import { finish } from '../src/model/Job.ts';
import { range } from '../src/model/numbers.ts';
import { Appraiser } from '../src/model/puzzle/solve/Appraiser.ts';
import { RULES } from '../test/support/rules.js';
import { median, report, timeJob } from './measure.js';

const { maze, mouse } = RULES;
const KINDS = {
  'dealt mazes, difficulty 0': [maze, { deal: 'fair', difficulty: 0 }],
  'dealt mazes, difficulty 5': [maze, { deal: 'fair', difficulty: 5 }],
  'dealt mouse boards, size 20': [mouse, { deal: 'fair', difficulty: 'hard', size: 20 }],
  'mouse puzzles, grade 5': [mouse, { deal: 'graded', grade: 5 }],
};

/** Each stretch's least time in three runs, which leaves out a cold start and other programs' turns. */
function stretchesOf(rules, board) {
  const runs = range(3).map(() => []);
  for (const steps of runs) timeJob(new Appraiser(rules, board).run(), steps);
  return runs[0].map((_, index) => Math.min(...runs.map((steps) => steps[index])));
}

export function appraisals() {
  for (const [name, [rules, choices]] of Object.entries(KINDS)) {
    const jobs = range(8).map((seed) =>
      stretchesOf(rules, finish(rules.dealAny(choices, seed)).board),
    );
    const times = jobs.map((steps) => steps.reduce((a, b) => a + b));
    const longest = jobs.flat().reduce((a, b) => Math.max(a, b));
    report(
      `Judging 8 ${name}`,
      `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, longest stretch ${longest.toFixed(1)} ms`,
    );
  }
}
