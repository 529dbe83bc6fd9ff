import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from './temporary.js';

export const BIN = fileURLToPath(new URL('../../bin/arcade.js', import.meta.url));
const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export function fixture(name) {
  return fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
}

/** The environment with no display, no sound card, a data folder of its own, and no helper node beyond this machine. */
export function environment(more = {}) {
  const env = {
    ...process.env,
    ARCADE_DATA_DIR: temporaryFolder(),
    SDL_AUDIODRIVER: 'dummy',
    ARCADE_BOOTSTRAP: '127.0.0.1:9',
  };
  for (const name of ['DISPLAY', 'WAYLAND_DISPLAY', 'SDL_VIDEODRIVER', 'XDG_RUNTIME_DIR'])
    delete env[name];
  return { ...env, ...more };
}

/** Runs the compiled executable to its end. */
export function arcade(args, { input, env, node = [] } = {}) {
  return spawnSync(process.execPath, [...node, BIN, ...args], {
    input,
    env: environment(env),
    encoding: 'utf8',
    timeout: 120_000,
  });
}

/** Gives what `arcade` would for each of these lists of arguments, from one process. */
export function arcadeOnEach(lists, { node = [], program = MAIN } = {}) {
  const script = fileURLToPath(new URL('commandLines.js', import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, script, program], {
    input: JSON.stringify(lists),
    env: environment(),
    encoding: 'utf8',
    timeout: 120_000,
  });
  if (status !== 0) throw new Error(`a command ended the process with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
