import { spawnSync } from 'node:child_process';
import { finish } from '../src/model/Job.ts';
import { range } from '../src/model/numbers.ts';
import { GRADES } from '../src/model/puzzle/Grade.ts';
import { LevelFiles } from '../src/storage/boards/LevelFiles.ts';
import { BIN } from '../test/support/cli.js';
import { TOO_LARGE_MAZE } from '../test/support/games.js';
import { RULES } from '../test/support/rules.js';
import { median, report, timed, timeJob } from './measure.js';

const PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

export function worlds() {
  const steps = [];
  for (const rules of [RULES.maze, RULES.mouse]) {
    for (const world of rules.worlds) {
      const medians = GRADES.map((grade) =>
        median(
          range(15).map((seed) => timeJob(rules.grades.deal(grade, 1000 + seed, world), steps)),
        ),
      );
      const figure = `medians ${medians.map(Math.round).join(', ')} ms`;
      report(
        `Deal, ${rules.name} ${world.name}, grades 1 to 5`,
        figure,
        'under 1000 ms',
        Math.max(...medians) < 1000,
      );
    }
    const hints = new LevelFiles()
      .of(rules)
      .slice(40)
      .flatMap((level) => {
        const [game, times] = [rules.start(rules.levelSetup(level)), []];
        while (game.outcome === 'unfinished') {
          times.push(timeJob(rules.solver.advise(game), steps));
          game.apply(finish(rules.solver.advise(game)).move);
        }
        return times;
      });
    const worst = Math.max(...hints);
    report(
      `Solving a ${rules.name} world's level`,
      `worst ${worst.toFixed(0)} ms`,
      'under 500 ms',
      worst < 500,
    );
  }
  report(
    'Longest stretch of any of those',
    `${steps.reduce((a, b) => Math.max(a, b)).toFixed(0)} ms`,
  );

  let run;
  const args = ['--import', PEAK_MEMORY, BIN, 'solve', 'maze', '-'];
  const seconds =
    timed(() => (run = spawnSync(process.execPath, args, { input: TOO_LARGE_MAZE.join('\n') }))) /
    1000;
  const [words, peak] = String(run.stdout).split('\n');
  const megabytes = (1024 * peak) / 1e6;
  report(
    'A maze that is too large',
    `"${words}" after ${seconds.toFixed(1)} s, in ${megabytes.toFixed(0)} MB`,
    '5 s and 250 MB',
    seconds <= 5 && megabytes <= 250,
  );
}
