import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

let parent;

/** A new empty folder, removed when the process ends. */
export function temporaryFolder() {
  if (!parent) {
    parent = mkdtempSync(join(tmpdir(), 'arcade-'));
    process.on('exit', () => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(parent, 'f'));
}

/** A temporary folder that holds these contents, each under its relative path. */
export function folderWith(files) {
  const root = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}
