// Installs the package as users do, outside the checkout, and runs what was installed.
import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { JoinCode } from '../src/net/JoinCode.ts';
import { environment } from '../test/support/cli.js';
import { assertHeedsBootstrap, withHelperNodes } from '../test/support/internet/loopback.js';
import { Desktop } from '../test/support/window/Desktop.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { waitFor } from '../test/support/waitFor.js';
import { prepareWindowTests } from '../test/support/window/tools.js';
import { exitOf } from '../test/support/window/windowTest.js';
import { npmCommand, root } from './lib/project.js';

const isWindows = process.platform === 'win32';
const isRoot = process.getuid?.() === 0;
const scratch = temporaryFolder();
for (const path of [dirname(scratch), scratch]) fs.chmodSync(path, 0o755);

function folder(name, mode = 0o755) {
  const path = join(scratch, `${name} folder`);
  fs.mkdirSync(path);
  fs.chmodSync(path, mode);
  return path;
}

// npm passes its own settings down to this script, and a user's shell would not have them.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name),
  ),
);
const run = (cwd, [command, ...args]) =>
  execFileSync(command, args, { cwd, env: userEnv, encoding: 'utf8', stdio: 'pipe' });

function pack() {
  const [{ filename, files }] = JSON.parse(
    run(root, npmCommand('pack', '--json', '--pack-destination', scratch)),
  );
  const stray = files
    .map(({ path }) => path)
    .filter(
      (path) =>
        !/^(package\.json|(README|CHANGELOG)\.md|bin\/(arcade|checkNode)\.js|dist\/(.*\.js|LICENCES\.txt)|src\/.*\.ts|assets\/.*|docs\/\w[\w-]*\.md)$/.test(
          path,
        ),
    );
  assert.equal(stray, []);
  for (const needed of ['dist/main.js', 'dist/LICENCES.txt'])
    assert.ok(
      files.some(({ path }) => path === needed),
      needed,
    );
  return join(scratch, filename);
}

/** A repository of the working tree as it stands, without what git ignores. */
function repository() {
  const path = join(scratch, 'repository');
  for (const file of run(root, [
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]).split('\0')) {
    if (file && fs.existsSync(join(root, file))) fs.cpSync(join(root, file), join(path, file));
  }
  const git = (...args) =>
    run(path, ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args]);
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Copy');
  return `git+${pathToFileURL(path).href}`;
}

function install(name, source, isGlobal) {
  const path = folder(name);
  if (!isGlobal) fs.writeFileSync(join(path, 'package.json'), '{}');
  run(
    path,
    npmCommand(
      'install',
      source,
      '--no-audit',
      '--no-fund',
      '--prefix',
      path,
      ...(isGlobal ? ['--global'] : []),
    ),
  );
  const bin = isGlobal ? join(path, isWindows ? '' : 'bin') : join(path, 'node_modules', '.bin');
  return { path, executable: join(bin, isWindows ? 'arcade.cmd' : 'arcade') };
}

function setWritable(path, isWritable) {
  for (const entry of fs.readdirSync(path, { recursive: true, withFileTypes: true })) {
    if (entry.isDirectory())
      fs.chmodSync(join(entry.parentPath, entry.name), isWritable ? 0o755 : 0o555);
  }
}

// One user for all four installs, with an empty cache, so the first window sets SDL up from nothing.
const home = folder('home', 0o777);
const options = { cwd: folder('elsewhere', 0o777), ...(isRoot && { uid: 65534, gid: 65534 }) };
const env = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => name.startsWith('npm_'))
      .map((name) => [name, undefined]),
  ),
  HOME: home,
  XDG_CACHE_HOME: undefined,
  XDG_DATA_HOME: undefined,
  ARCADE_DATA_DIR: undefined,
  TMPDIR: folder('temporary', 0o777),
  npm_config_registry: run(root, npmCommand('config', 'get', 'registry')).trim(),
};
const noWindow = await prepareWindowTests();
const desktop = noWindow ? undefined : await Desktop.start();

async function tryOut(executable) {
  const start = (args, more, input) =>
    spawnSync(isWindows ? `"${executable}"` : executable, args, {
      ...options,
      env: environment({ ...env, ...more }),
      input,
      encoding: 'utf8',
      shell: isWindows,
    });
  const arcade = (args, input) => {
    const { status, stdout, stderr, error } = start(args, {}, input);
    assert.is(status, 0, `arcade ${args.join(' ')}: ${error ?? stderr}`);
    return stdout;
  };
  assert.match(arcade(['--help']), /arcade pong/);
  assert.match(arcade(['--version']), /^\d+\.\d+\.\d+/);
  assert.match(
    arcade(['solve', 'maze', '-', '--json'], arcade(['deal', 'maze'])),
    /"winnable":true/,
  );
  if (!desktop) return;
  const game = await desktop.open(['pong', '--record', 'game.json'], {
    command: [executable],
    env,
    options,
  });
  desktop.keys('Return');
  await desktop.sees(300, 630, '0f1522');
  desktop.keys('ctrl+q');
  assert.is(await exitOf(game), 0, game.errors);
  assert.match(arcade(['replay', 'game.json', '--check']), /pong, unfinished/);
  fs.rmSync(join(options.cwd, 'game.json'));
  await desktop.clear();

  // A code is printed only once hyperdht and both its addons have loaded, and the helper nodes have answered.
  assertHeedsBootstrap(start);
  await withHelperNodes(async (nodes) => {
    const host = desktop.spawn(
      executable,
      ['pong', '--host', '--internet'],
      { ...env, ...nodes },
      options,
    );
    await waitFor('the code', () => host.output || host.errors);
    assert.equal([host.errors, JoinCode.read(host.output.trim(), 'pong').host], ['', undefined]);
    await desktop.clear();
  });
}

for (const [kind, source] of [
  ['tarball', pack()],
  ['git', repository()],
]) {
  for (const isGlobal of [false, true]) {
    const name = `${kind} ${isGlobal ? 'global' : 'project'}`;
    const { path, executable } = install(name, source, isGlobal);
    if (!isGlobal)
      assert.throws(
        () => run(path, [process.execPath, '-e', 'require.resolve("arcade/bin/arcade.js")']),
        /ERR_PACKAGE_PATH_NOT_EXPORTED/,
      );
    setWritable(path, false);
    await tryOut(executable).finally(() => setWritable(path, true));
    console.log(`install from ${name}: ok`);
  }
}
if (noWindow) console.log(`No window was opened: ${noWindow}`);
process.exit();
