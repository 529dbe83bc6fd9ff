import { spawnSync } from 'node:child_process';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { root } from '../../scripts/lib/project.js';

function runAs(version, script) {
  const disguise = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${disguise}`, script, '--version'];
  return spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
}

test('an old Node is told in one line which versions work, by set-up and by the executable', () => {
  for (const script of ['scripts/ready.js', 'bin/arcade.js'])
    for (const version of ['18.20.4', '20.18.0']) {
      const { status, stderr } = runAs(version, script);
      assert.is(status, 1);
      assert.match(
        stderr,
        new RegExp(`^arcade: this is Node ${version}. Use 20.19 .* 24 and up.\n$`),
      );
    }
  assert.is(runAs('22.13.0', 'bin/arcade.js').status, 0);
});

test.run();
