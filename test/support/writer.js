// A separate copy of the program for the storage tests: writer.js FOLDER records|saves COUNT
import { BoardTrail } from '../../src/model/records/BoardTrail.ts';
import { GAME_RULES } from '../../src/model/games.ts';
import { finish } from '../../src/model/Job.ts';
import { GameStarter } from '../../src/session/GameStarter.ts';
import { Storage } from '../../src/storage/Storage.ts';
import { NodeDisk } from '../../src/storage/node/NodeDisk.ts';
import { mazeAfter } from './games.js';
import { RULES } from './rules.js';

const [root, kind, count] = process.argv.slice(2);
const storage = new Storage(GAME_RULES, {
  disk: new NodeDisk(root),
  now: () => new Date(),
  notify: console.error,
});
const starter = new GameStarter(storage, () => new Date(), 1);
// Each copy goes on with the game that the last one left.
const { playthrough } = finish(starter.open(RULES.maze, mazeAfter('RR').setup));
for (let written = 0; written < Number(count); written++) {
  // Each result is on a board of its own: the number of the result, in traps.
  const traps = (process.pid * 64 + written)
    .toString(2)
    .padStart(30, '0')
    .replace(/./g, (bit) => '.T'[bit]);
  if (kind === 'records') starter.conclude(mazeAfter('R', `${traps.replace(/.{10}/g, '$&\n')}SE`));
  else storage.files.saves.put(new BoardTrail(Array(2000).fill(playthrough), written % 2000), {});
  await storage.flush();
  console.log(written);
}
