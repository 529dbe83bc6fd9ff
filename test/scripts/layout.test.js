import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { filesIn } from '../support/disk.js';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test('no folder of the source or the tests has more than 16 files', () => {
  const folders = new Set(['src', 'test'].flatMap((top) => filesIn(inProject(top)).map(dirname)));
  const count = (folder) =>
    readdirSync(folder, { withFileTypes: true }).filter((one) => one.isFile()).length;
  assert.equal(
    [...folders].filter((folder) => count(folder) > 16),
    [],
  );
});

test('the reading tour has ten files, and each is there', () => {
  const manual = readFileSync(inProject('docs/architecture.md'), 'utf8');
  const stops = Array.from(manual.matchAll(/^\| \d+ +\| `(.*?)`/gm), ([, file]) => file);
  assert.equal(
    [stops.length, stops.filter((file) => !existsSync(inProject(`src/${file}`)))],
    [10, []],
  );
});

test.run();
