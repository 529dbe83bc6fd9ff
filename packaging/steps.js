// What every part of the packaging uses: running programs, checking hashes and keeping slow results.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { withLock } from '../scripts/lib/lock.js';
import { Failure } from '../src/model/Failure.ts';

const CACHE = join(envPaths('arcade', { suffix: '' }).cache, 'packaging');

export const progress = (message) => console.error(`arcade: ${message}...`);

/** Gives the program's output. If it fails, the error holds the end of what it printed. */
export function run([command, ...args], options = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (status === 0) return stdout;
  const cause = error?.message ?? `${stdout}${stderr}`.trim().split('\n').slice(-20).join('\n');
  throw Failure.because(`${command} failed.\n${cause}`);
}

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

export function checkHash(name, hash, pinned) {
  if (hash !== pinned)
    throw Failure.because(
      `${name} has the SHA-256 ${hash}, but packaging/pins.json has ${pinned}.`,
    );
}

export function write(file, content) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

export const copy = (from, to) => fs.cpSync(from, to, { recursive: true, dereference: true });

export const remove = (path) => fs.rmSync(path, { recursive: true, force: true });

/**
 * A folder in the user's cache, which `fill` makes unless it was made from the same `inputs`
 * before. A folder that was left half made is made again.
 */
export async function cached(name, inputs, fill) {
  const folder = join(CACHE, `${name}-${sha256(JSON.stringify(inputs)).slice(0, 12)}`);
  fs.mkdirSync(CACHE, { recursive: true });
  await withLock(`${folder}.lock`, async () => {
    if (fs.existsSync(`${folder}.done`) && fs.existsSync(folder)) return;
    for (const path of [`${folder}.done`, folder]) remove(path);
    fs.mkdirSync(folder);
    await fill(folder);
    write(`${folder}.done`, '');
  });
  return folder;
}

/** Lends `use` an empty folder. */
export async function withScratch(use, parent = tmpdir()) {
  const folder = fs.mkdtempSync(join(parent, 'arcade-'));
  try {
    await use(folder);
  } finally {
    remove(folder);
  }
}
