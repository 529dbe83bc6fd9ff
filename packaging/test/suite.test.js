// Runs the checkout's own tests of the model, the storage and the command line in the Windows download's Node.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { npmCommand, root } from '../../scripts/lib/project.js';
import { Desktop } from '../../test/support/window/Desktop.js';
import { cached, copy, run } from '../steps.js';
import { Wine } from './support/Wine.js';

const MANIFESTS = ['package.json', 'package-lock.json'];

test('the tests of the model, the storage and the command line pass on Windows', async () => {
  const packages = await cached(
    'npm-tests',
    readFileSync(join(root, MANIFESTS[1]), 'utf8'),
    (cwd) => {
      for (const file of MANIFESTS) copy(join(root, file), join(cwd, file));
      const options = '--ignore-scripts --include=dev --include=optional --os=win32 --cpu=x64';
      run(npmCommand('ci', ...options.split(' '), '--prefix', cwd), { cwd });
    },
  );
  const wine = new Wine(await Desktop.start());
  const project = join(wine.drive, 'project');
  for (const name of [
    ...MANIFESTS,
    ...'assets bin dist docs scripts src test tsconfig.json'.split(' '),
  ])
    copy(join(root, name), join(project, name));
  run(['cp', '-a', join(packages, 'node_modules'), project]);
  const game = join(wine.unzip(), 'game');
  for (const name of ['node.exe', 'node_modules/@kmamal/sdl/dist'])
    copy(join(game, name), join(project, name));

  const line = 'node --import tsx scripts/test.js model/ storage/ cli/';
  // A test that needs Unix says so and is skipped, which CI would refuse.
  const { status, stdout, stderr } = wine.console(project, line, {
    ARCADE_TEST_FOLDER: undefined,
    CI: undefined,
  });
  assert.is(status, 0, `${stdout}${stderr}`);
  assert.match(stdout, /\n\d{3} passed, 0 failed/);
});

test.run();
