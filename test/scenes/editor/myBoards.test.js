import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { BoardFormat } from '../../../src/storage/boards/BoardFormat.ts';
import { filesIn } from '../../support/disk.js';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { folderWith } from '../../support/temporary.js';

const maze = (title, lastRow = 'SG.E......', more = '') =>
  `# title: ${title}\n# game: maze\n${more}${'..........\n'.repeat(9)}${lastRow}\n`;

const myBoards = (root) => new HeadlessArcade(opening.launcher, { root }).visit('My boards');
const textsIn = (root, folder) => filesIn(root, folder).map((path) => readFileSync(path, 'utf8'));
const keep = (arcade) => arcade.clickOn('Keep in My boards').storage.flush();

test('a file with a slip is listed with its error and line, and is never changed or renamed', async () => {
  const files = {
    'boards/coins.txt': maze('Six', 'SGGGGGGE..'),
    'boards/short.txt': maze('Short', 'SG.E.....'),
    'boards/notes.txt': 'Buy milk',
    'boards/SPACE.TXT': maze('Spaced', 'SG.E...... '),
    'drafts/slip.txt': maze('Draft', 'SG.X......'),
  };
  const arcade = myBoards(folderWith(files));
  assert.match(arcade.text, /coins.txt Line 12, column 7: one coin \(G\) too many/);
  assert.match(arcade.text, /short.txt Line 12, .* notes.txt There is no board or code here/);
  assert.match(arcade.text, /slip.txt Line 12, column 4/);
  assert.is(arcade.clickOn('Play').game.setup.board[9], 'SG.E......');
  await arcade.close();
  for (const [name, text] of Object.entries(files))
    assert.is(readFileSync(join(arcade.root, name), 'utf8'), text);
  assert.equal([filesIn(arcade.root).length, arcade.notices], [5, []]);
});

test('two editors on one board both keep their work, in whatever order they write', async () => {
  for (const isInterleaved of [false, true]) {
    const root = folderWith({ 'boards/a.txt': maze('Shared', undefined, '# author: me\n') });
    const [one, two] = range(2).map(() => myBoards(root).clickOn('Edit').press('TAB'));
    await one.type('One').storage.flush();
    if (!isInterleaved) await keep(one);
    await two.type('Two').storage.flush();
    await keep(two);
    if (isInterleaved) await keep(one);
    assert.equal(
      [textsIn(root, 'boards').sort(), textsIn(root, 'drafts')],
      [['One', 'Two'].map((title) => maze(title, undefined, '# author: me\n')), []],
    );
  }
});

test('a draft that is reopened does not replace a board that was changed meanwhile', async () => {
  const root = folderWith({ 'boards/a.txt': maze('Old') });
  const first = myBoards(root).clickOn('Edit').press('TAB').type('Mine');
  writeFileSync(join(root, 'boards/a.txt'), maze('By hand'));
  const second = await afterKill(first, opening.editor('maze'));
  await keep(second);
  assert.equal(textsIn(root, 'boards').sort(), [maze('By hand'), maze('Mine')]);
  assert.match(second.notice, /both are kept/);
});

test('the editor reopens the draft that was changed last', () => {
  const root = folderWith({
    'drafts/1.txt': maze('Worked on'),
    'drafts/2.txt': maze('Begun later'),
  });
  for (const path of filesIn(root)) utimesSync(path, 0, 9 - parseInt(basename(path)));
  assert.match(new HeadlessArcade(opening.editor('maze'), { root }).text, 'Worked on');
});

test('a page reads only its own files', () => {
  const root = folderWith(Object.fromEntries(range(50).map((n) => [`boards/${n}.txt`, maze(n)])));
  const { parse } = BoardFormat.prototype;
  let reads = 0;
  BoardFormat.prototype.parse = function (bytes) {
    reads++;
    return parse.call(this, bytes);
  };
  const { text } = myBoards(root).press('PAGEDOWN');
  BoardFormat.prototype.parse = parse;
  assert.equal([reads, text.includes('2 of 8')], [14, true]);
});

test.run();
