import { buildSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { root } from '../../scripts/lib/project.js';

test('the benchmark and the scripts, which CI does not all run, import only what exists', () => {
  const { errors, outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: ['bench/*.js', 'scripts/*.js'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outdir: 'unwritten',
    write: false,
  });
  assert.equal([errors, outputFiles.length > 20], [[], true]);
});

test.run();
