// A separate copy of the program for the storage tests: writer.js FOLDER records|saves COUNT
import { Archive } from '../../src/storage/Archive.ts';
import { mazeAfter } from './games.js';

const [root, kind, count] = process.argv.slice(2);
const archive = new Archive({ root, now: () => new Date(), notify: console.error });
for (let written = 0; written < Number(count); written++) {
  if (kind === 'records') archive.gameEnded(mazeAfter('RRRR'));
  else
    archive.saves.put({
      slot: 'saves/big.json',
      rounds: Array(2000).fill(mazeAfter('RR')),
      current: written % 2000,
    });
  await archive.flush();
  console.log(written);
}
