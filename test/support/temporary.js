import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let parent;

/** A new empty folder, removed when the process ends. */
export function temporaryFolder() {
  if (!parent) {
    parent = mkdtempSync(join(tmpdir(), 'arcade-'));
    process.on('exit', () => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(parent, 'f'));
}
