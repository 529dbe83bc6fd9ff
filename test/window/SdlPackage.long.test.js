import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SdlPackage } from '../../src/setup/SdlPackage.ts';
import { temporaryFolder } from '../support/temporary.js';
import { toolTest } from '../support/windowTest.js';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const SYSTEM = `${process.platform}-${process.arch}`;
const CACHED = `sdl-${SdlPackage.VERSION}-${SYSTEM}`;
const ARCHIVE = `sdl.node-v${SdlPackage.VERSION}-${SYSTEM}.tar.gz`;

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** A stand-in for the SDL package under `folder`, whose download fails. Gives its addon's path. */
function plantPackage(folder) {
  const root = join(folder, 'node_modules/@kmamal/sdl');
  write(join(root, 'package.json'), '{ "main": "src/javascript/index.js" }');
  write(join(root, 'src/javascript/index.js'), '');
  write(join(root, 'scripts/download-release.mjs'), 'throw new Error("bad status code 403");');
  mkdirSync(join(root, 'dist'));
  return join(root, 'dist/sdl.node');
}

/** A copy of the loader with a cache of its own, and an npm that installs the stand-in. */
class Installation {
  root = temporaryFolder();
  cache = join(this.root, 'arcade');

  constructor() {
    const { root } = this;
    for (const path of ['src/setup', 'src/model', 'package.json'])
      cpSync(inProject(path), join(root, path), { recursive: true });
    for (const folder of [this.cache, join(root, 'node_modules')]) mkdirSync(folder);
    for (const name of ['env-paths', 'tar'])
      symlinkSync(inProject(`node_modules/${name}`), join(root, 'node_modules', name));
    plantPackage(join(root, 'registry'));
    write(
      join(root, 'npm-cli.js'),
      `import { cpSync } from 'node:fs';
      if (!process.argv.includes('install')) throw new Error('no compiler');
      cpSync(${JSON.stringify(join(root, 'registry'))}, '.', { recursive: true });`,
    );
  }

  locate() {
    const script = `import { SdlPackage } from ${JSON.stringify(join(this.root, 'src/setup/SdlPackage.ts'))};
      await new SdlPackage().locate().then(console.log, (error) => console.error(error.message));`;
    const env = { XDG_CACHE_HOME: this.root, npm_execpath: join(this.root, 'npm-cli.js') };
    return spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
      env: { ...process.env, ...env, NODE_SDL_FROM_SOURCE: '' },
      encoding: 'utf8',
    });
  }

  async placeArchive() {
    const dist = join(dirname(await new SdlPackage().locate()), '../../dist');
    execFileSync('tar', ['-czf', join(this.cache, ARCHIVE), '-C', dist, '.']);
  }
}

toolTest('a failed download shows its cause, and where the archive can go', () => {
  const installation = new Installation();
  const { stderr } = installation.locate();
  assert.match(stderr, 'not available: Error: bad status code 403\n');
  assert.match(stderr, `by hand as ${join(installation.cache, ARCHIVE)}`);
});

toolTest('a damaged archive is named as the cause', () => {
  const installation = new Installation();
  write(join(installation.cache, ARCHIVE), '<html>Please log in</html>');
  assert.match(installation.locate().stderr, /unpacking .*\n.*not available: .*TAR_BAD_ARCHIVE/);
});

toolTest('an archive placed by hand is used, and no addon for another Node is', async () => {
  const installation = new Installation();
  const { root, cache } = installation;
  await installation.placeArchive();
  const napi = Number(process.versions.napi);
  const fatal = join(root, 'fatal.node');
  execFileSync('g++', ['-x', 'c', '-shared', '-fPIC', '-o', fatal, '-'], {
    input: '#include <signal.h>\n__attribute__((constructor)) void end(void) { raise(SIGKILL); }',
  });
  // As npm's own copy, in the cache of the first release, and in the cache of a later Node.
  for (const folder of [root, join(cache, CACHED), join(cache, `${CACHED}-napi${napi + 1}`)])
    cpSync(fatal, plantPackage(folder));

  const { signal, stdout, stderr } = installation.locate();
  assert.is(signal, null);
  assert.ok(stdout.startsWith(join(cache, `${CACHED}-napi${napi}`, 'node_modules')), stderr);
  assert.not.match(stderr, 'download');
});

test.run();
