import { existsSync, readdirSync } from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';

/** Runs `action` while a call of fs/promises fails with `code`, as long as `applies` says so. */
export async function whileFailing(call, code, action, applies = () => true) {
  const real = fs[call];
  fs[call] = (...args) =>
    applies(...args) ? Promise.reject(Object.assign(new Error(code), { code })) : real(...args);
  try {
    return await action();
  } finally {
    fs[call] = real;
  }
}

/** The files at any depth under a folder, which need not exist. */
export function filesIn(...folder) {
  if (!existsSync(join(...folder))) return [];
  return readdirSync(join(...folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}
