// A separate copy of the program for the storage tests: writer.js FOLDER records|saves COUNT
import { Storage } from '../../src/storage/Storage.ts';
import { mazeAfter } from './games.js';

const [root, kind, count] = process.argv.slice(2);
const storage = new Storage({ root, now: () => new Date(), notify: console.error });
for (let written = 0; written < Number(count); written++) {
  if (kind === 'records') storage.gameEnded(mazeAfter('RRRR'));
  else
    storage.saves.put({
      slot: 'saves/big.json',
      rounds: Array(2000).fill(mazeAfter('RR')),
      current: written % 2000,
    });
  await storage.flush();
  console.log(written);
}
