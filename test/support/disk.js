import fs, { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Runs `action` while a synchronous call of fs fails with `code`, as long as `applies` says so. */
export async function whileFailing(call, code, action, applies = () => true) {
  const name = `${call}Sync`;
  const real = fs[name];
  fs[name] = (...args) => {
    if (applies(...args)) throw Object.assign(new Error(code), { code });
    return real(...args);
  };
  try {
    return await action();
  } finally {
    fs[name] = real;
  }
}

/** The files at any depth under a folder, which need not exist. */
export function filesIn(...folder) {
  if (!existsSync(join(...folder))) return [];
  return readdirSync(join(...folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}
