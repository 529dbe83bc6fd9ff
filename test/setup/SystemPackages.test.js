import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SdlPackage } from '../../src/setup/SdlPackage.ts';
import { SystemPackages } from '../../src/setup/SystemPackages.ts';
import { refuses } from '../support/games.js';
import { unless } from '../support/skipped.js';
import { temporaryFolder } from '../support/temporary.js';
import { WINDOW_TOOLS } from '../support/window/tools.js';

/** Runs `action` on a PATH that holds only stand-ins for these programs, and gives their calls. */
function withPrograms(programs, action) {
  const folder = temporaryFolder();
  const log = join(folder, 'calls');
  const [{ PATH }, { error }] = [process.env, console];
  writeFileSync(log, '');
  for (const name of programs)
    writeFileSync(join(folder, name), `#!/bin/sh\necho "${name} $*" >> "${log}"\n`, {
      mode: 0o755,
    });
  process.env.PATH = folder;
  console.error = (line) => writeFileSync(log, `${line}\n`, { flag: 'a' });
  try {
    action();
  } finally {
    process.env.PATH = PATH;
    console.error = error;
  }
  return readFileSync(log, 'utf8');
}
const ensure = (isRoot) => () =>
  new SystemPackages(isRoot).ensure('to compile', SystemPackages.TO_COMPILE);

test('without root, or without apt, it gives the exact command and runs nothing', () => {
  for (const [manager, isRoot, command] of [
    ['apt-get', false, /Run: sudo apt-get install libsdl2-dev pkg-config g\+\+$/],
    ['dnf', true, /Run: sudo dnf install SDL2-devel pkg-config gcc-c\+\+$/],
    ['brew', false, /Run: brew install sdl2 pkg-config gcc$/],
  ]) {
    assert.is(
      withPrograms([manager, 'sudo', 'make', 'python3'], () => refuses(ensure(isRoot), command)),
      '',
    );
  }
});

unless(process.platform === 'win32' && 'its stand-ins are shell scripts', test)(
  'as root with apt it says so and installs only what is missing',
  () => {
    const calls = withPrograms(['apt-get', 'sudo', 'make', 'python3', 'g++'], ensure(true));
    assert.match(
      calls,
      /^arcade: installing .*\napt-get .* update\napt-get .* install -y --no-install-recommends libsdl2-dev pkg-config\n$/,
    );
  },
);

test('the loader and the package pin the same SDL version', () => {
  assert.is(
    JSON.parse(readFileSync(new URL('../../package.json', import.meta.url))).optionalDependencies[
      '@kmamal/sdl'
    ],
    SdlPackage.VERSION,
  );
});

test("the window tests' missing tools are named once and together", () => {
  const ensureTools = () => new SystemPackages(false).ensure('for tests', WINDOW_TOOLS);
  const present = ['Xvfb', 'setxkbmap', 'openbox', 'wmctrl', 'g++', 'make', 'python3'];
  withPrograms(['apt-get', ...present], () =>
    refuses(ensureTools, /install x11-utils xdotool weston libsdl2-dev pkg-config$/),
  );
  withPrograms(['dnf', 'xprop', ...present], () =>
    refuses(ensureTools, /install xwininfo xdotool/),
  );
});

test.run();
