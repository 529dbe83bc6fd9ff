import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { root } from '../../scripts/lib/project.js';
import { fixture } from '../../test/support/cli.js';
import { waitFor } from '../../test/support/waitFor.js';
import { Weston } from '../../test/support/window/Weston.js';
import { exitOf, windowTest } from '../../test/support/window/windowTest.js';
import { run, sha256 } from '../steps.js';
import { Debian11 } from './support/Debian11.js';
import { PulseAudio } from './support/PulseAudio.js';
import { released } from './support/release.js';
import { dismissBox, keepPicture } from './support/screens.js';

const debian = await Debian11.start();
const SDL = debian.outside(`${debian.folder}/game/node_modules/@kmamal/sdl/dist/libSDL2-2.0.so.0`);
const log = (system = debian) =>
  fs.readFileSync(system.outside('/home/player/.local/state/arcade/arcade.log'), 'utf8');
const saves = () => fs.readdirSync(debian.outside('/home/player/.local/share/arcade/saves'));

async function without(file, body, replacement) {
  fs.renameSync(file, `${file}.away`);
  if (replacement) fs.writeFileSync(file, replacement);
  try {
    await body();
  } finally {
    fs.renameSync(`${file}.away`, file);
  }
}

test('the checksums are those of the four downloads and the page', () => {
  const endings = ['linux-x64.deb', 'linux-x64.tar.xz', 'windows-x64-setup.exe', 'windows-x64.zip'];
  const names = [...endings.map((end) => `arcade-${end}`), 'arcade.html'];
  const read = (name) => fs.readFileSync(join(root, 'release', name));
  assert.is(
    String(read('SHA256SUMS')),
    names.map((name) => `${sha256(read(name))}  ${name}\n`).join(''),
  );
});

test('it brings Node 22, and its commands work in a pipe', () => {
  const node = debian.run(['--version'], { program: `${debian.folder}/game/bin/node` });
  assert.match(node.stdout, /^v22\./);
  const board = debian.run(['deal', 'maze'], { env: { NODE_OPTIONS: '--require nothing' } }).stdout;
  assert.match(
    debian.run(['solve', 'maze', '-', '--json'], { input: board }).stdout,
    '"winnable":true',
  );
});

windowTest('the archive plays, with no second Node and nothing set up', async (desktop) => {
  const game = await debian.open(desktop, ['maze', '--seed', '4']);
  // Any process that the game had started and waited for would have added its page faults here.
  const childFaults = fs
    .readFileSync(`/proc/${game.pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')[8];
  desktop.keys('Return', 'Right');
  await waitFor('the save', () => saves().some((name) => name.endsWith('.json')));
  await desktop.isStill();
  keepPicture(desktop, 'linux-maze');
  desktop.keys('ctrl+q');
  assert.equal([await exitOf(game), game.errors, childFaults], [0, '', '0']);
  assert.equal(fs.readdirSync(debian.outside('/home/player/.cache/arcade')), ['node']);
});

windowTest(
  'a board that is dropped on the icon opens, and another file gets a box',
  async (desktop) => {
    fs.cpSync(fixture('boards/maze-spreadsheet.csv'), debian.outside('/tmp/my maze.csv'));
    await debian.open(desktop, ['/tmp/my maze.csv']);
    await waitFor('the maze', () => desktop.titleOf() === 'MazeRunner - Arcade');
    await desktop.clear();
    const game = debian.spawn(desktop, ['/etc/passwd']);
    await dismissBox(desktop, game, 'linux-not-a-board');
    assert.is(await exitOf(game), 2);
  },
);

windowTest("a script's mistake gets no box", (desktop) => {
  for (const args of [['pong', '--seed', 'abc'], ['solve', 'maze', 'nothing'], ['pnog']]) {
    const { status, stderr } = debian.run(args, { env: desktop.env });
    assert.equal([status, stderr.trim().split('\n').length], [2, 1], stderr);
  }
});

test('with no display, it says so and writes the log', () => {
  const { status, stderr } = debian.run(['pong']);
  assert.is(status, 1);
  assert.match(stderr, /^arcade: no display was found.*The details are in \/home\/player\//s);
  assert.match(log(), /^No display was found, so no window can open\.\n/);
});

test('a missing file, a damaged one and an archive that was not extracted are each named', async () => {
  const firstLine = () => {
    const { status, stderr } = debian.run([]);
    assert.is(status, 1);
    return stderr.split('\n')[0];
  };
  await without(SDL, () => assert.match(firstLine(), 'libSDL2-2.0.so.0 is missing, so extract'));
  await without(
    SDL,
    () => assert.match(firstLine(), 'a part of Arcade is damaged'),
    'not a library',
  );
  assert.match(log(), /libSDL2-2\.0\.so\.0: file too short/);
  await without(debian.outside(`${debian.folder}/game`), () =>
    assert.match(firstLine(), 'Extract the whole archive first'),
  );
});

windowTest('with no terminal, the sentence comes in a box', async (desktop) => {
  await without(debian.outside(`${debian.folder}/game/lib/libnode.so.127`), async () => {
    const game = debian.spawn(desktop, []);
    await dismissBox(desktop, game, 'linux-missing-file');
    assert.is(await exitOf(game), 1);
  });
  assert.match(log(), /^libnode\.so\.127 is missing/);
});

windowTest(
  'with a folder named data beside it, all is kept there, wherever it moves',
  async (desktop) => {
    const system = await Debian11.start();
    const data = system.outside(`${system.folder}/data`);
    fs.mkdirSync(data);
    fs.chmodSync(data, 0o777);
    const game = await system.open(desktop, ['maze', '--seed', '4']);
    desktop.keys('Return', 'Right');
    await waitFor('the save', () => fs.readdirSync(join(data, 'saves')).length > 0);
    desktop.keys('ctrl+q');
    assert.equal([await exitOf(game), game.errors], [0, '']);
    assert.match(
      system.run(['pong']).stderr,
      `The details are in ${system.folder}/data/arcade.log`,
    );

    fs.renameSync(system.outside(system.folder), system.outside('/media/stick'));
    const moved = await system.open(desktop, [], '/media/stick/arcade');
    desktop.keys('Return');
    await waitFor('the saved maze', () => desktop.titleOf() === 'MazeRunner - Arcade');
    desktop.keys('ctrl+q');
    assert.equal([await exitOf(moved), fs.readdirSync(system.outside('/home/player'))], [0, []]);
  },
);

windowTest(
  'the mixer names it, and its music returns after the sound server has',
  async (desktop) => {
    const pulse = new PulseAudio();
    await pulse.start();
    // This system has PulseAudio's library, and the minimal one does not.
    const game = await desktop.open([], {
      command: [debian.outside(debian.arcade)],
      env: { ...pulse.env, HOME: pulse.home },
    });
    await pulse.hears('Arcade');
    for (const signal of ['SIGKILL', 'SIGTERM']) {
      await pulse.end(signal);
      await pulse.start();
      await pulse.hears('Arcade');
    }
    await pulse.end('SIGKILL');
    desktop.keys('Return', 'ctrl+q');
    assert.equal([await exitOf(game), game.errors], [0, '']);
  },
);

test('on Wayland without libGL, it names that library', async () => {
  const wayland = ['libwayland-client0', 'libwayland-cursor0', 'libwayland-egl1', 'libxkbcommon0'];
  const [system, weston] = [await Debian11.start(wayland), await Weston.start()];
  const socket = join(weston.env.XDG_RUNTIME_DIR, 'wayland');
  fs.chmodSync(socket, 0o777);
  fs.linkSync(socket, system.outside('/tmp/wayland'));
  const game = system.spawn(weston, ['pong'], {
    XDG_RUNTIME_DIR: '/tmp',
    WAYLAND_DISPLAY: 'wayland',
  });
  assert.is(await exitOf(game), 1);
  assert.match(log(system), /^On Wayland.*libGL/);
});

windowTest('the .deb installs, upgrades, opens the same saves, and is removed', async (desktop) => {
  const before = saves();
  fs.cpSync(released('linux-x64.deb'), debian.outside('/tmp/arcade.deb'));
  debian.asRoot('apt-get', 'install', '-y', '--no-install-recommends', '/tmp/arcade.deb');
  debian.asRoot('dpkg', '--install', '/tmp/arcade.deb');
  const entry = debian.outside('/usr/share/applications/arcade.desktop');
  const [, program, icon] = /^Exec=(\S+).*^Icon=(\w+)/ms.exec(fs.readFileSync(entry, 'utf8'));
  assert.ok(fs.existsSync(debian.outside(`/usr/share/icons/hicolor/256x256/apps/${icon}.png`)));

  assert.is(program, '/usr/games/arcade');
  assert.match(debian.asRoot('dpkg', '--status', 'arcade'), /^Maintainer: .+ <.+@.+>$/m);
  const installedText = (path) =>
    fs.readFileSync(debian.outside(`/usr/share/doc/arcade/${path}`), 'utf8');
  assert.match(installedText('copyright'), 'licences/gcc-runtime-source.txt');
  assert.match(installedText('licences/gcc-runtime-source.txt'), /gnu\.org\/gnu\/gcc\/gcc-\d/);

  const game = await debian.open(desktop, [], program);
  desktop.keys('Return');
  await waitFor('the saved maze', () => desktop.titleOf() === 'MazeRunner - Arcade');
  desktop.keys('ctrl+q');
  assert.is(await exitOf(game), 0);

  debian.asRoot('apt-get', 'remove', '-y', 'arcade');
  assert.equal([run(['find', debian.outside('/usr'), '-name', 'arcade*']), saves()], ['', before]);
});

test.run();
