// Studies dealt maps with pieces added at random, as an author's first try does. Each row has a process of its own,
// for the sake of its peak memory. Times are CPU time, so that other programs do not count.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { finish } from '../src/model/Job.ts';
import { MazeMap } from '../src/model/maze/MazeMap.ts';
import { range } from '../src/model/numbers.ts';
import { Appraiser } from '../src/model/puzzle/solve/Appraiser.ts';
import { dealtWith } from '../test/support/dealtWith.js';
import { RULES } from '../test/support/rules.js';
import { median, report, spread } from './measure.js';

const FILE = fileURLToPath(import.meta.url);
const KINDS = {
  'two crates': 'BB',
  'a guard': 'Y',
  'ten cells of ice': 'I'.repeat(10),
  'six cracks': 'C'.repeat(6),
  'all of those': `BBY${'I'.repeat(10)}${'C'.repeat(6)}`,
};

/** Each says what it found, and has so many maps of each difficulty. */
const WORK = {
  Par: {
    maps: 50,
    on: (maze) => ({ solved: finish(RULES.maze.solver.report(maze)).winnable !== null }),
  },
  Reasons: {
    maps: 5,
    on: (maze) => ({ searched: finish(RULES.maze.solver.reasons(maze)) !== undefined }),
  },
  Findings: {
    maps: 5,
    on({ setup }) {
      const { grade, ways, idle } = finish(new Appraiser(RULES.maze, setup.board).run());
      return {
        grade: grade !== 'too-large',
        ways: ways !== 'too-large',
        'idle pieces': idle !== 'too-large' && !idle.unsure?.length,
      };
    },
  },
};

function measure({ maps, on }, letters) {
  const runs = range(MazeMap.MAX_DIFFICULTY + 1).flatMap((difficulty) =>
    range(maps).map((seed) => {
      const maze = dealtWith(letters, difficulty, seed);
      const before = process.cpuUsage();
      const found = on(maze);
      const { user, system } = process.cpuUsage(before);
      return { found, time: (user + system) / 1000 };
    }),
  );
  return { runs, megabytes: (1024 * process.resourceUsage().maxRSS) / 1e6 };
}

function row(work, kind) {
  const args = [...process.execArgv, FILE, work, kind];
  const { runs, megabytes } = JSON.parse(execFileSync(process.execPath, args));
  const times = runs.map(({ time }) => time);
  const count = (what) => runs.filter(({ found }) => found[what]).length;
  const counts = Object.keys(runs[0].found).map((what) => `${what} ${count(what)}`);
  report(
    `${work}, with ${kind}`,
    `${counts.join(', ')} of ${runs.length}; ${spread(times)}; ${megabytes.toFixed(0)} MB`,
    work === 'Par' && '95%, 500 ms at the median, 250 MB',
    count('solved') >= 0.95 * runs.length && median(times) < 500 && megabytes <= 250,
  );
}

export function addedPieces() {
  for (const kind of Object.keys(KINDS)) row('Par', kind);
  row('Reasons', 'two crates');
  row('Findings', 'two crates');
}

if (process.argv[1] === FILE) {
  const [work, kind] = process.argv.slice(2);
  console.log(JSON.stringify(measure(WORK[work], KINDS[kind])));
}
