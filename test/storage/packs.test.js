import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GAME_RULES } from '../../src/model/games.ts';
import { Storage } from '../../src/storage/Storage.ts';
import { NodeDisk } from '../../src/storage/node/NodeDisk.ts';
import { failureText } from '../../src/view/text/failureText.ts';
import { packOf, readPack, room, withBoardFiles } from '../support/packs.js';

const storageAt = (root, notify = assert.unreachable) =>
  new Storage(GAME_RULES, { disk: new NodeDisk(root), now: () => new Date(), notify });
const titlesIn = ({ levels }) => levels.map(({ title }) => title);
const faultsIn = ({ entries }) =>
  entries.flatMap(({ failure }) => (failure ? failureText(failure, {}) : []));
const filesIn = (root, folder) =>
  readdirSync(join(root, folder)).map((name) => readFileSync(join(root, folder, name), 'utf8'));

test('a file of several boards is a pack with the name of its file, and one board is none', () => {
  const root = withBoardFiles({ 'Club night.csv': `${room(1)}\n\n${room(2)}`, 'one.txt': room(3) });
  const { all } = storageAt(root).packs;
  assert.equal(
    all.map(({ title, rules, levels }) => [title, rules.name, levels.length]),
    [['Club night', 'maze', 2]],
  );
});

test('a folder is a pack of its files, and each that does not belong is named', () => {
  const root = withBoardFiles({
    'club/10.txt': room(1),
    'club/2.txt': `# title: Two\n${room(2)}`,
    'club/3.txt': packOf('Inner', [3, 4]),
    'club/4.txt': room(5).replace('E', '?'),
    'club/5.txt': 'S....\n.....\n..M..\n.....\n.....',
    'club/6/deeper.txt': room(6),
    'club/7.txt': room(2),
    'club/.DS_Store': '',
  });
  const [pack] = storageAt(root).packs.all;
  assert.equal([pack.title, titlesIn(pack)], ['club', ['Two', 'Room 3', 'Room 4', '10']]);
  assert.equal(
    faultsIn(pack).map((fault) => fault.slice(0, 28)),
    [
      '4.txt: line 10, column 3: "?',
      '5.txt: this is a board of mo',
      '6: a folder inside a pack is',
      'this is the same as board 1',
    ],
  );
});

test('a folder with nothing to play says why, and a dead link stops nothing', () => {
  const root = withBoardFiles({ 'notes/a.txt': 'Buy milk' });
  mkdirSync(join(root, 'boards', 'empty'));
  if (process.platform !== 'win32') symlinkSync('loop', join(root, 'boards', 'loop'));
  const { packs } = storageAt(root, (notice) => assert.match(notice, 'loop cannot be read'));
  assert.equal(packs.all, []);
  assert.equal(
    ['empty', 'notes'].map((id) => failureText(packs.failureOf(id), {})),
    ['this folder is empty', 'a.txt: there is no board or code here'],
  );
});

test('a pack that is sent again takes the place of the earlier one, which is kept', async () => {
  const root = withBoardFiles({});
  const storage = storageAt(root);
  const texts = [packOf('Club', [1, 2]), packOf('Club', [3, 2, 1])];
  const [first, , second] = [texts[0], ...texts].map((text) => storage.packs.add(readPack(text)));
  await storage.flush();
  assert.is(second.region, first.region);
  assert.equal(
    second.levels.slice(1).map(({ id }) => id),
    first.levels.map(({ id }) => id).reverse(),
  );
  assert.equal([filesIn(root, 'boards'), filesIn(root, 'removed')], [[texts[1]], [texts[0]]]);
});

test("another's pack with the same title is added beside it, and a title is never a path", async () => {
  const root = withBoardFiles({});
  const storage = storageAt(root);
  for (const number of [1, 2])
    storage.packs.export(storage.packs.add(readPack(packOf('../../up', [number]))));
  await storage.flush();
  assert.equal(
    storageAt(root).packs.all.map(({ title }) => title),
    ['../../up', '../../up'],
  );
  for (const name of ['boards', 'exports'].flatMap((folder) => readdirSync(join(root, folder))))
    assert.match(name, /^[\w-]+\.txt$/);
  assert.not.ok(existsSync(join(dirname(root), 'up')));
});

test('a removed pack or folder goes to the removed folder', async () => {
  const root = withBoardFiles({ 'a.txt': packOf('A', [1, 2]), 'b/1.txt': room(3) });
  const storage = storageAt(root);
  assert.equal(
    storage.packs.all.map((pack) => storage.packs.remove(pack)),
    [true, true],
  );
  await storage.flush();
  assert.equal([storage.packs.all, readdirSync(join(root, 'boards'))], [[], []]);
  const kept = readdirSync(join(root, 'removed'), { recursive: true }).filter((name) =>
    name.endsWith('.txt'),
  );
  assert.equal(
    kept.map((name) => readFileSync(join(root, 'removed', name), 'utf8')).sort(),
    [packOf('A', [1, 2]), room(3)].sort(),
  );
});

test('a change is made to the file as it stands, whoever has changed it meanwhile', async () => {
  const root = withBoardFiles({ 'a.txt': packOf('A', [1, 2]) });
  const storage = storageAt(root);
  const [pack] = storage.packs.all;
  writeFileSync(join(root, 'boards', 'a.txt'), packOf('A', [1, 2, 3]));
  storage.packs.change(pack, (now) => ({ ...now, title: 'B' }));
  await storage.flush();
  assert.equal(filesIn(root, 'boards'), [packOf('B', [1, 2, 3])]);
});

test.run();
