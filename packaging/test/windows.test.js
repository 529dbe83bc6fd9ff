import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fixture } from '../../test/support/cli.js';
import { Desktop } from '../../test/support/window/Desktop.js';
import { dealtGame } from '../../test/support/games.js';
import { assertHeedsBootstrap } from '../../test/support/internet/loopback.js';
import { assertWhole, playAtRandom } from '../../test/support/window/redraw.js';
import { bestMove, centreOfCube } from '../../test/support/arcade/play.js';
import { temporaryFolder } from '../../test/support/temporary.js';
import { waitFor } from '../../test/support/waitFor.js';
import { exitOf, inPlay, recorded, XKEY } from '../../test/support/window/windowTest.js';
import { run } from '../steps.js';
import { ODD_NAME, released } from './support/release.js';
import { dismissBox, keepPicture } from './support/screens.js';
import { Wine } from './support/Wine.js';

const desktop = await Desktop.start(2560, 1440);
const wine = new Wine(desktop);
const installed = join(wine.local, 'Programs/Arcade');
const exe = join(installed, 'Arcade.exe');
const shortcut = join(
  wine.user,
  'AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Arcade.lnk',
);
const START_AND_WAIT = 'wine start /unix "$0" && wineserver --wait';
const ENTRY = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Arcade';

const install = () => wine.wine(released('windows-x64-setup.exe'), '/S');
const log = () => fs.readFileSync(join(wine.local, 'arcade/Log/arcade.log'), 'utf8');
const playersData = () =>
  run(['sh', '-c', 'find . -type f | sort | xargs sha256sum'], { cwd: wine.data });

async function quit(game) {
  desktop.keys('ctrl+q');
  assert.is(await exitOf(game), 0);
}

/** Opens a game that is recorded, and gives the process and the recording's path. */
async function openRecorded(args) {
  const record = join(temporaryFolder(), `${ODD_NAME}.json`);
  return [await wine.open(exe, [...args, '--record', Wine.path(record)]), record];
}

async function catchAMouse(seed, scale) {
  const [game, record] = await openRecorded(['mouse', '9', '--seed', seed, '--difficulty', 'hard']);
  assert.is(desktop.geometry().width, 1024 * scale);
  const twin = dealtGame('mouse', { deal: 'fair', size: 9, seed, difficulty: 'hard' });
  while (twin.outcome === 'unfinished') {
    const move = bestMove(twin);
    const { x, y } = centreOfCube(twin, move);
    desktop.click({ x: x * scale, y: y * scale });
    twin.apply(move);
  }
  assert.is((await recorded(record, 'won')).game.fingerprint(), twin.fingerprint());
  await desktop.isStill();
  keepPicture(desktop, `windows-mouse-${scale * 100}`);
  await quit(game);
}

test.after.each(async () => {
  wine.stop();
  await desktop.clear();
});

test('the installer adds the game, a shortcut and an entry for removing it', () => {
  assert.is(install(), 0);
  assert.equal([exe, shortcut].map(fs.existsSync), [true, true]);
  assert.is(wine.wine('reg', 'query', ENTRY, '/v', 'UninstallString'), 0);
});

test('ARCADE_BOOTSTRAP gets through both launchers and the shortcut', async () => {
  assertHeedsBootstrap((args, env) => wine.console(installed, `arcade ${args.join(' ')}`, env));
  const env = { ...wine.env, ARCADE_BOOTSTRAP: 'nowhere' };
  const game = desktop.spawn('sh', ['-c', START_AND_WAIT, shortcut], env);
  await dismissBox(desktop, game, 'windows-bad-helper-nodes');
  assert.match(log(), 'not "nowhere"');
});

test('Arcade.exe has an icon and a version, and only Arcade.com has a console', () => {
  const headers = (name) => run(['x86_64-w64-mingw32-objdump', '-p', join(installed, name)]);
  assert.match(headers('Arcade.exe'), /Subsystem.*Windows GUI/);
  assert.match(headers('Arcade.com'), /Subsystem.*Windows CUI/);
  const version = wine.console(installed, 'arcade --version').stdout.trim();
  assert.ok(fs.readFileSync(exe).includes(`ProductVersion\0${version}`, 0, 'utf16le'));
  assert.match(run(['wrestool', '--list', exe]), 'type=group_icon');
});

test('a maze is won by the keys', async () => {
  const [game, record] = await openRecorded(['maze', '--seed', '4']);
  const twin = dealtGame('maze', { deal: 'fair', difficulty: 5, seed: 4 });
  desktop.keys('Return');
  while (twin.outcome === 'unfinished') {
    const move = bestMove(twin);
    desktop.keys(XKEY[move]);
    twin.apply(move);
  }
  assert.is((await recorded(record, 'won')).game.fingerprint(), twin.fingerprint());
  await desktop.isStill();
  keepPicture(desktop, 'windows-maze');
  await quit(game);
});

test("after play, the window's pixels equal a full redraw's", async () => {
  const game = await wine.open(exe, ['pong', '--seed', '3', '--power-ups', '--obstacles']);
  await playAtRandom(desktop, 1);
  await assertWhole(desktop, 'play');
  await quit(game);
});

test('a mouse is caught by clicks', () => catchAMouse(12, 1));

test('a point is scored in Pong, and the shortcut continues that match', async () => {
  // A save is the sign of the point, so those of the tests before must go.
  fs.rmSync(join(wine.data, 'saves'), { recursive: true, force: true });
  const [game, record] = await openRecorded(['pong', '--seed', '3', '--difficulty', 'hard']);
  desktop.keys('Return');
  await desktop.sees(300, 630, '0f1522');
  desktop.xdotool('mousemove', '--window', desktop.window, 300, 70);
  const isSaved = () =>
    fs.readdirSync(join(wine.data, 'saves')).some((name) => /\.json$/.test(name));
  await inPlay(desktop, 'a point', isSaved);
  keepPicture(desktop, 'windows-pong');
  await quit(game);
  assert.ok((await recorded(record, 'unfinished')).game.score.some((points) => points > 0));

  const again = await desktop.open([shortcut], {
    command: ['sh', '-c', START_AND_WAIT],
    env: wine.env,
  });
  await desktop.isStill();
  keepPicture(desktop, 'windows-home');
  desktop.keys('Return');
  await waitFor('the match', () => desktop.titleOf() === 'Pong - Arcade');
  await quit(again);
});

test('an upgrade waits for the game to close, drops old files and keeps the data', async () => {
  const [before, old] = [playersData(), join(installed, 'game/dist/of-an-older-version.js')];
  fs.writeFileSync(old, '');
  const game = await wine.open(exe);
  assert.equal([install() === 0, fs.existsSync(old)], [false, true]);
  await quit(game);
  assert.equal([install(), fs.existsSync(old), playersData()], [0, false, before]);
});

test('at 150% the window is larger, and clicks land', () => {
  const scale = (dots) =>
    wine.wine(
      'reg',
      'add',
      'HKCU\\Control Panel\\Desktop',
      '/v',
      'LogPixels',
      '/t',
      'REG_DWORD',
      '/d',
      dots,
      '/f',
    );
  scale('144');
  return catchAMouse(13, 1.5).finally(() => scale('96'));
});

test('the uninstaller removes all of it but the data', async () => {
  const before = playersData();
  wine.wine(join(installed, 'Uninstall.exe'), '/S');
  await waitFor('the entry to go', () => wine.wine('reg', 'query', ENTRY) !== 0);
  assert.equal([[installed, shortcut].filter(fs.existsSync), playersData()], [[], before]);
});

test('with a folder named data beside it, all is kept there, wherever it moves', async () => {
  const [folder, before] = [wine.unzip(), playersData()];
  fs.mkdirSync(join(folder, 'data'));
  const game = await wine.open(join(folder, 'Arcade.exe'), ['maze', '--seed', '4']);
  desktop.keys('Return', 'Right');
  await waitFor('the save', () => fs.readdirSync(join(folder, 'data/saves')).length > 0);
  await quit(game);

  const stick = join(temporaryFolder(), 'stick');
  fs.renameSync(folder, stick);
  const moved = await wine.open(join(stick, 'Arcade.exe'));
  desktop.keys('Return');
  await waitFor('the saved maze', () => desktop.titleOf() === 'MazeRunner - Arcade');
  await quit(moved);

  fs.writeFileSync(join(stick, 'game/node_modules/@kmamal/sdl/dist/SDL2.dll'), 'not a library');
  assert.match(wine.console(stick, 'arcade pong').stderr, 'The details are in data\\arcade.log');
  assert.match(
    fs.readFileSync(join(stick, 'data/arcade.log'), 'utf8'),
    'A part of Arcade is damaged',
  );
  assert.is(playersData(), before);
});

test('from the zip, a dropped board opens, and each failure to start gets a box', async () => {
  const folder = wine.unzip();
  const program = join(folder, 'Arcade.exe');
  const game = await wine.open(program, [Wine.path(fixture('boards/maze-spreadsheet.csv'))]);
  await waitFor('the maze', () => desktop.titleOf() === 'MazeRunner - Arcade');
  await quit(game);

  const dll = join(folder, 'game/node_modules/@kmamal/sdl/dist/SDL2.dll');
  for (const [name, spoil, words] of [
    [
      'damaged',
      () => fs.writeFileSync(dll, 'not a library'),
      /A part of Arcade is damaged.*sdl\.node/s,
    ],
    ['missing-dll', () => fs.rmSync(dll), /SDL2\.dll is missing/],
    [
      'not-extracted',
      () => fs.rmSync(join(folder, 'game'), { recursive: true }),
      /Extract the whole zip/,
    ],
  ]) {
    spoil();
    const failing = desktop.spawn('wine', [program], wine.env);
    await dismissBox(desktop, failing, `windows-${name}`);
    assert.is(await exitOf(failing), 1);
    assert.match(log(), words);
    const { status, stderr } = wine.console(folder, 'arcade pong');
    assert.equal([status, /^arcade: .*\n.*arcade\.log/s.test(stderr)], [1, true], stderr);
  }
});

test.run();
