import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { environment } from '../support/cli.js';
import { temporaryFolder } from '../support/temporary.js';
import { toolTest } from '../support/window/windowTest.js';

toolTest('effects leave the music whole, however long the queue takes to replace', () => {
  const script = fileURLToPath(new URL('../support/window/musicUnderEffects.js', import.meta.url));
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', 'tsx', script, '80', '15'], {
    env: environment({
      SDL_VIDEODRIVER: 'dummy',
      SDL_AUDIODRIVER: 'disk',
      SDL_DISKAUDIOFILE: join(temporaryFolder(), 'sound.raw'),
    }),
    encoding: 'utf8',
  });
  assert.ok(stdout, stderr);
  const { holes, repeats, played } = JSON.parse(stdout);
  assert.equal([holes, repeats, played > 10], [0, 0, true]);
});

test.run();
