import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../files/causes.ts';

const BRIEF_REFUSALS = ['EPERM', 'EBUSY', 'EACCES'];
const WAITS_MS = [10, 20, 40, 80, 160, 320];

/** On Windows a virus scanner holds a new file for a moment, and until then a rename is refused. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of WAITS_MS) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!BRIEF_REFUSALS.includes(errorCode(error) ?? '')) throw error;
      await sleep(wait);
    }
  }
  fs.renameSync(from, to);
}
