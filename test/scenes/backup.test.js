import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Backup } from '../../src/storage/Backup.ts';
import { afterKill, HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { playOut } from '../support/arcade/play.js';
import { fixture } from '../support/cli.js';
import { filesIn } from '../support/disk.js';
import { packOf, room, withBoardFiles } from '../support/packs.js';
import { temporaryFolder } from '../support/temporary.js';

/** A player who has won this level, begun the next, and has these boards. */
function player(level, files) {
  const arcade = new HeadlessArcade(opening.launcher, { root: withBoardFiles(files) });
  arcade.send({ type: 'dropText', text: `maze-0${level}` }).settle();
  return playOut(arcade).press('RETURN', 'UP', 'ESCAPE');
}

async function exported(arcade) {
  const [, path] = /^Exported: (.*)$/.exec(arcade.visit('Settings').clickOn('Export').notice);
  await arcade.storage.flush();
  return path;
}

const drop = (arcade, path) => arcade.send({ type: 'drop', path }).settle();
const stateOf = (arcade) => ({
  solved: arcade.campaign('maze').solved,
  results: arcade.storage.results.length,
  saves: arcade.storage.unfinishedCount,
  boards: arcade.storage.boards.ids().length,
});

function fileOf(changes) {
  const path = join(temporaryFolder(), 'all.json');
  writeFileSync(
    path,
    JSON.stringify({ format: 'arcade-backup', version: 1, settings: {}, files: [], ...changes }),
  );
  return path;
}

test('an import adds what is missing, keeps what is here, and changes nothing the second time', async () => {
  const there = player(1, {
    'a.txt': room(1),
    'b.txt': packOf('B', [2, 3]),
    'club/1.txt': room(4),
  });
  there.storage.settings.change({ largeText: true, speed: 60, fullscreen: true });
  const here = player(3, { 'a.txt': room(5) });
  here.storage.settings.change({ speed: 80 });
  const path = await exported(there);
  assert.is(drop(here, path).notice, 'Imported, with 1 new result. All that you had here is kept.');
  const later = await afterKill(here);
  assert.match(drop(later, path).notice, '0 new results');
  await later.storage.flush();
  for (const arcade of [here, later, await afterKill(later)]) {
    const { largeText, speed, fullscreen } = arcade.storage.settings.current;
    assert.equal(stateOf(arcade), { solved: 2, results: 2, saves: 2, boards: 4 });
    assert.equal([largeText, speed, fullscreen], [true, 80, false]);
  }
  assert.is(readFileSync(join(here.root, 'boards', 'a.txt'), 'utf8'), room(5));
  assert.equal(
    later.storage.packs.all.map(({ title }) => title),
    ['B', 'club'],
  );
  assert.ok(later.storage.results.every((result) => later.storage.hasReplayOf(result)));
});

test('an export holds what has not reached the disk, and an import is of use at once', async () => {
  const path = await exported(player(1, {}));
  const here = drop(new HeadlessArcade(opening.launcher), path);
  assert.equal(stateOf(here), { solved: 1, results: 1, saves: 1, boards: 0 });
  assert.is(here.press('ESCAPE').clickOn('Continue').playthrough.length, 1);
});

for (const sample of ['v1', 'v2'])
  test(`a folder of ${sample} comes across whole`, async () => {
    const root = temporaryFolder();
    cpSync(fixture(sample), root, { recursive: true });
    const there = new HeadlessArcade(opening.launcher, { root });
    const here = drop(new HeadlessArcade(opening.launcher), await exported(there));
    assert.equal([stateOf(await afterKill(here)), here.notices], [stateOf(there), []]);
  });

test('the stored sample opens, from the command line too', () => {
  const everything = Backup.read(readFileSync(fixture('v1-backup.json')));
  const arcade = new HeadlessArcade({ screen: 'import', everything });
  assert.equal(stateOf(arcade), { solved: 1, results: 1, saves: 1, boards: 1 });
  assert.is(arcade.press('ESCAPE').screen, 'LauncherScene');
});

test('no name in a file leads out of its folder', async () => {
  const paths = [['..', '..'], ['../../x.txt'], ['..\\x'], ['/etc', 'C:x'], [''], ['nul.txt']];
  const top = temporaryFolder();
  const here = new HeadlessArcade(opening.launcher, { root: join(top, 'a', 'data') });
  await drop(
    here,
    fileOf({ files: paths.map((path) => ({ folder: 'boards', path, text: room(1) })) }),
  ).storage.flush();
  const written = filesIn(top).map((path) => relative(top, path).split(/[\\/]/).slice(0, 3).join());
  assert.equal([written, readdirSync(top)], [paths.map(() => 'a,data,boards'), ['a']]);
});

test('a damaged or a newer file says so, and nothing is taken from it', () => {
  const good = { folder: 'boards', path: ['a.txt'], text: room(1) };
  for (const [changes, words] of [
    [{ files: [good, { ...good, folder: '..' }] }, /backup is damaged at files.1.folder/],
    [{ version: 2, files: [good] }, /newer version/],
  ]) {
    const here = drop(new HeadlessArcade(opening.launcher), fileOf(changes));
    assert.match(here.notice, words);
    assert.is(stateOf(here).boards, 0);
  }
});

test.run();
