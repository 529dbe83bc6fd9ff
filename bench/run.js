// npm run bench [-- PART...]. The parts that use a window need Linux; `soak` runs only when named.
import { cpus } from 'node:os';
import { appraisals } from './appraisals.js';
import { addedPieces } from './addedPieces.js';
import { mazeGrades } from './grades-maze.js';
import { mouseGrades } from './grades-mouse.js';
import { internet, internetMatches } from './internet.js';
import { jobs } from './jobs.js';
import { masters } from './masters.js';
import * as model from './model.js';
import * as network from './network.js';
import { packs } from './packs.js';
import { page } from './page.js';
import * as response from './response.js';
import { smash } from './smash.js';
import { crowdedStart, historyScreens, historyStart, state } from './storage.js';
import * as teaching from './teaching.js';
import * as motion from './window.js';
import { worlds } from './worlds.js';

const window = {
  ...motion,
  ...response,
  jobs,
  packs,
  page,
  internet,
  internetMatches,
  crowdedStart,
  historyStart,
};
const parts = {
  ...model,
  ...network,
  mazeGrades,
  mouseGrades,
  worlds,
  appraisals,
  addedPieces,
  ...teaching,
  masters,
  smash,
  state,
  historyScreens,
  ...window,
};
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in parts));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, ${process.platform}`,
);
for (const name of asked.length > 0
  ? asked
  : Object.keys(parts).filter((part) => part !== 'soak')) {
  console.log(`\n${name}`);
  if (name in window && process.platform !== 'linux') console.log('Skipped: it needs Linux.');
  else await parts[name]();
}
process.exit();
