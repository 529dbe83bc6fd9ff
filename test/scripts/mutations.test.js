import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MUTATIONS } from '../../scripts/lib/mutations.js';
import { root } from '../../scripts/lib/project.js';

test('each mutation, which CI does not run, names one place in the source and tests that exist', () => {
  const files = readdirSync(join(root, 'test'), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.test.js'));
  for (const [rule, file, right, , tests] of MUTATIONS) {
    const places = readFileSync(join(root, 'src', file), 'utf8').split(right).length - 1;
    assert.is(places, 1, `${rule}: ${file} must hold just once: ${right}`);
    assert.ok(
      files.some((path) => path.includes(tests)),
      `${rule}: no test file matches ${tests}`,
    );
  }
});

test.run();
