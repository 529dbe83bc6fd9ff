// Breaks one rule at a time in a scratch copy, and checks that the tests notice each.
// Usage: npm run mutate [-- WORDS], for only the rules whose names hold the words.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../test/support/temporary.js';
import { MUTATIONS } from './lib/mutations.js';
import { root } from './lib/project.js';

const words = process.argv.slice(2);
const chosen = MUTATIONS.filter(([rule]) => words.every((word) => rule.includes(word)));
if (chosen.length === 0) throw new Error(`No rule's name holds: ${words.join(' ')}`);

const copy = temporaryFolder();
for (const name of [
  'src',
  'examples',
  'test',
  'scripts',
  'assets',
  'package.json',
  'tsconfig.json',
])
  cpSync(join(root, name), join(copy, name), { recursive: true });
symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
const passes = (...tests) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/test.js', '--all', ...tests], {
    cwd: copy,
  }).status === 0;

if (!passes(...chosen.map((mutation) => mutation.at(-1))))
  throw new Error('The tests fail with nothing broken.');
for (const [rule, file, right, wrong, tests] of chosen) {
  const path = join(copy, 'src', file);
  const source = readFileSync(path, 'utf8');
  if (!source.includes(right)) throw new Error(`${file} no longer holds: ${right}`);
  writeFileSync(path, source.replace(right, wrong));
  const isMissed = passes(tests);
  writeFileSync(path, source);
  console.log(`${isMissed ? 'MISSED' : 'caught'}  ${rule}`);
  if (isMissed) process.exitCode = 1;
}
