import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `check` gives something, and fails with `what` if it never does. */
export async function waitFor(what, check, seconds = 60) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(25)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      // A file can go between being listed and being read.
      if (error.code !== 'ENOENT') throw error;
    }
  }
  throw new Error(`gave up waiting for ${what}`);
}
