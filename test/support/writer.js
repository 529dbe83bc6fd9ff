// A separate copy of the program for the storage tests: writer.js FOLDER records|saves COUNT
import { GAME_RULES } from '../../src/model/games.ts';
import { BoardTrail } from '../../src/model/BoardTrail.ts';
import { finish } from '../../src/model/Job.ts';
import { Storage } from '../../src/storage/Storage.ts';
import { mazeAfter } from './games.js';
import { RULES } from './rules.js';

const [root, kind, count] = process.argv.slice(2);
const storage = new Storage(GAME_RULES, { root, now: () => new Date(), notify: console.error });
// Each copy goes on with the game that the last one left.
const { playthrough } = finish(storage.open(RULES.maze, mazeAfter('RR').setup));
for (let written = 0; written < Number(count); written++) {
  // Each result is on a board of its own: the number of the result, in traps.
  const traps = (process.pid * 64 + written)
    .toString(2)
    .padStart(30, '0')
    .replace(/./g, (bit) => '.T'[bit]);
  if (kind === 'records') storage.conclude(mazeAfter('R', `${traps.replace(/.{10}/g, '$&\n')}SE`));
  else storage.files.saves.put(new BoardTrail(Array(2000).fill(playthrough), written % 2000), {});
  await storage.flush();
  console.log(written);
}
