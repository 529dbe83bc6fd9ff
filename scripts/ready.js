// Installs and compiles whatever is missing. It runs before anything is installed, so it may
// import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../bin/checkNode.js';
import { withLock } from './lib/lock.js';
import { npmCommand, root } from './lib/project.js';

function digest(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function readOr(fallback, file) {
  return existsSync(join(root, file)) ? readFileSync(join(root, file), 'utf8') : fallback;
}

/** Compares versions, not dates, so that the user's own `npm install` or `npm ci` counts. */
function packagesAreInstalled() {
  const listed = (file) => JSON.parse(readOr('{"packages":{}}', file)).packages;
  const installed = listed('node_modules/.package-lock.json');
  return Object.entries(listed('package-lock.json')).every(
    ([path, wanted]) =>
      path === '' ||
      wanted.optional ||
      (installed[path]?.version === wanted.version && existsSync(join(root, path))),
  );
}

function sourceDigest() {
  const sources = readdirSync(join(root, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join('src', file));
  return digest([
    ...sources.sort(),
    'package-lock.json',
    'scripts/compile.js',
    'scripts/lib/licencesIn.js',
  ]);
}

const isCompiled = () => readOr('', 'dist/.source') === sourceDigest();

function step(progress, [command, ...args]) {
  console.error(`arcade: ${progress}...`);
  // Standard output stays clean for commands such as `deal`.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`${progress} failed; the cause is above.`);
}

try {
  if (!packagesAreInstalled() || !isCompiled()) {
    await withLock(join(root, '.setup-lock'), () => {
      if (!packagesAreInstalled()) {
        step(
          'installing packages',
          npmCommand(
            'ci',
            '--ignore-scripts',
            '--include=dev',
            '--include=optional',
            '--no-audit',
            '--no-fund',
            '--loglevel=error',
          ),
        );
      }
      if (!isCompiled()) {
        const compiledFrom = sourceDigest();
        step('compiling', [process.execPath, join(root, 'scripts', 'compile.js')]);
        writeFileSync(join(root, 'dist', '.source'), compiledFrom);
      }
    });
  }
} catch (error) {
  console.error(`arcade: ${error.message}`);
  process.exitCode = 1;
}
