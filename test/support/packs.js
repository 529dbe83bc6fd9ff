// Small packs of mazes, and data folders that hold them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PackReader } from '../../src/model/puzzle/packs/PackReader.ts';
import { RULES } from './rules.js';
import { temporaryFolder } from './temporary.js';

/** A maze that two steps to the right win. Its number, up to 1023, is in the walls of its top row. */
export const room = (number) =>
  [
    number.toString(2).padStart(10, '0').replaceAll('0', '.').replaceAll('1', 'W'),
    ...Array(8).fill('..........'),
    'SGE.......',
  ].join('\n');

export const packOf = (title, numbers) =>
  `# pack: ${title}\n${numbers.map((number) => `\n# title: Room ${number}\n# idea: Idea ${number}.\n${room(number)}\n`).join('')}`;

export const readPack = (text) => new PackReader([RULES.maze, RULES.mouse]).read(text);

/** A data folder with these texts in `boards`, by their paths. */
export function withBoardFiles(files, root = temporaryFolder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'boards', name)), { recursive: true });
    writeFileSync(join(root, 'boards', name), text);
  }
  return root;
}
