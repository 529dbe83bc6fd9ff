import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SdlPackage } from '../../src/setup/SdlPackage.ts';
import { temporaryFolder } from '../support/temporary.js';
import { toolTest } from '../support/window/windowTest.js';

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
    for (const path of ['src/setup', 'src/storage', 'src/model', 'package.json'])
      cpSync(inProject(path), join(root, path), { recursive: true });
    for (const folder of [this.cache, join(root, 'node_modules')]) mkdirSync(folder);
    for (const name of ['env-paths', 'pure-rand', 'tar', 'valibot'])
      symlinkSync(inProject(`node_modules/${name}`), join(root, 'node_modules', name));
    plantPackage(join(root, 'registry'));
    write(
      join(root, 'npm-cli.js'),
      `import { cpSync } from 'node:fs';
      if (!process.argv.includes('install')) throw new Error('no compiler');
      cpSync(${JSON.stringify(join(root, 'registry'))}, '.', { recursive: true });`,
    );
  }

  /** `first` is code to run before it. */
  locate(first = '') {
    const script = `import { SdlPackage } from ${JSON.stringify(join(this.root, 'src/setup/SdlPackage.ts'))};
      ${first}
      await new SdlPackage().locate().then(console.log, (error) => console.error(error.message));`;
    const env = { XDG_CACHE_HOME: this.root, npm_execpath: join(this.root, 'npm-cli.js') };
    return spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
      env: { ...process.env, ...env, NODE_SDL_FROM_SOURCE: '' },
      encoding: 'utf8',
    });
  }

  /** As in upstream's archives, SDL's library comes with a link, and with links to that link. */
  async placeArchive() {
    const dist = temporaryFolder();
    cpSync(dirname(SdlPackage.addonOf(await new SdlPackage().locate())), dist, { recursive: true });
    const links = { 'SDL.0': 'SDL.0.1', 'libSDL2.so': 'SDL.0', 'libSDL2.dylib': 'SDL.0' };
    write(join(dist, 'SDL.0.1'), '');
    for (const [link, target] of Object.entries(links)) {
      rmSync(join(dist, link), { force: true });
      symlinkSync(target, join(dist, link));
    }
    execFileSync('tar', ['-czf', join(this.cache, ARCHIVE), '--sort=name', '-C', dist, '.']);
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

toolTest('set-up outlasts a virus scanner that holds its folder for a moment', async () => {
  const installation = new Installation();
  await installation.placeArchive();
  const { stdout, stderr } = installation.locate(`
    import fs from 'node:fs';
    const { renameSync } = fs;
    let refusals = 3;
    fs.renameSync = (from, to) => {
      if (from.includes('.staging-') && refusals-- > 0) throw Object.assign(new Error('held'), { code: 'EPERM' });
      renameSync(from, to);
    };
    (await import('node:module')).syncBuiltinESMExports();
    process.on('exit', () => console.error('refused ' + (refusals < 0)));`);
  assert.ok(stdout.startsWith(installation.cache), stderr);
  assert.match(stderr, 'refused true');
});

test.run();
