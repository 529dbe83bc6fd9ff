// How long the largest packs take to open in the real window.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../src/model/Job.ts';
import { range } from '../src/model/numbers.ts';
import { RULES } from '../test/support/rules.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { Desktop } from '../test/support/window/Desktop.js';
import { median, report } from './measure.js';
import { timeStart } from './rig.js';

const KINDS = {
  '1,000 mazes': [RULES.maze, { difficulty: 5 }],
  '1,000 mouse boards of size 20': [RULES.mouse, { size: 20, difficulty: 'hard' }],
};

/** From the start of `arcade FILE`, in an empty data folder, to the first frame of the map. */
export async function packs() {
  const desktop = await Desktop.start();
  for (const [name, [rules, choices]] of Object.entries(KINDS)) {
    const path = join(temporaryFolder(), 'pack.txt');
    const boards = range(1000).map(
      (seed) => finish(rules.deal({ ...choices, deal: 'plain' }, seed)).board,
    );
    writeFileSync(path, boards.map((rows) => rows.join('\n')).join('\n\n'));
    const times = [];
    while (times.length < 7) times.push((await timeStart(desktop, [path], temporaryFolder())).time);
    report(
      `Opening ${name}`,
      `${median(times).toFixed(0)} ms`,
      'within 1 s',
      median(times) <= 1000,
    );
  }
}
