import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SystemPackages } from '../../../src/setup/SystemPackages.ts';
import { temporaryFolder } from '../temporary.js';

/** Compiles a C file of this folder against these pkg-config packages, and gives the library's path. */
export function compileLibrary(name, ...packages) {
  new SystemPackages().ensure('for the real-window tests', SystemPackages.TO_COMPILE);
  const source = fileURLToPath(new URL(name, import.meta.url));
  const library = join(temporaryFolder(), 'library.so');
  const flags = packages.flatMap((name) =>
    String(execFileSync('pkg-config', ['--cflags', '--libs', name]))
      .trim()
      .split(/\s+/),
  );
  execFileSync('g++', ['-x', 'c', source, '-shared', '-fPIC', '-o', library, ...flags, '-ldl']);
  return library;
}
