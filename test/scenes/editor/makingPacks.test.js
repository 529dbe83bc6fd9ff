import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PackView } from '../../../src/view/editor/PackView.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { playOut } from '../../support/arcade/play.js';
import { sketchCell } from '../../support/arcade/smallBoards.js';
import { filesIn } from '../../support/disk.js';
import { packOf, readPack, room, withBoardFiles } from '../../support/packs.js';

const view = new PackView('');
const myBoards = (files) =>
  new HeadlessArcade(opening.launcher, { root: withBoardFiles(files) }).visit('My boards');
const editing = (text = packOf('Club', [1, 2, 3])) => myBoards({ 'a.txt': text }).clickOn('Edit');
const fill = (arcade, field, text) => arcade.click(view[field].centre).chord('ctrl+A').type(text);
const paint = (arcade, digit, ...cell) =>
  arcade
    .clickOn('Board')
    .clickOn(digit)
    .click(sketchCell(...cell));
const titlesOf = (text) => readPack(text).entries.map(({ title }) => title);

async function textsIn(arcade, folder) {
  await arcade.storage.flush();
  return filesIn(arcade.root)
    .filter((path) => path.startsWith(join(arcade.root, folder)))
    .map((path) => readFileSync(path, 'utf8'));
}

/** Presses a key or a pad's button until the focus is on the control with these bounds. */
function reach(arcade, bounds, step) {
  for (
    let steps = 0;
    JSON.stringify(arcade.front.form.focused.bounds) !== JSON.stringify(bounds);
    steps++
  ) {
    assert.ok(steps < 40, 'the focus never comes there');
    step();
  }
  return arcade;
}

test('a pack is made, ordered and exported, and the export plays elsewhere', async () => {
  const arcade = paint(new HeadlessArcade(opening.editor('maze')), 'Exit', 2).clickOn('Pack');
  fill(fill(fill(arcade, 'idea', 'go right'), 'title', 'club ../x'), 'author', 'me');
  paint(arcade.clickOn('Add to pack').clickOn('New'), 'Exit', 3).clickOn('Add to pack');
  arcade.clickOn('Pack').click(view.earlier.centre).clickOn('Export');
  const [text] = await textsIn(arcade, 'exports');
  const { title, author, entries } = readPack(text);
  assert.equal(
    [title, author, entries.map((entry) => [entry.title, entry.idea, entry.board[9]])],
    [
      'club ../x',
      'me',
      [
        ['Board 2', '', 'S..E......'],
        ['My board 1', 'go right', 'S.E.......'],
      ],
    ],
  );
  assert.equal(
    [arcade.display.clipboard, await textsIn(arcade, 'boards'), await textsIn(arcade, 'drafts')],
    [text, [text], []],
  );
  assert.match(arcade.notice, join(arcade.root, 'exports'));
  assert.match(playOut(myBoards({ 'sent.txt': text }).clickOn('Play').press('RETURN')).text, 'won');
});

test('keys alone, and a pad alone, step to a level, move it, take it out and export', async () => {
  for (const [send, next, confirm, down] of [
    ['press', 'TAB', 'RETURN', 'PAGEDOWN'],
    ['pad', 'rightShoulder', 'a', undefined],
  ]) {
    const arcade = editing().plug();
    const use = (bounds) => reach(arcade, bounds, () => arcade[send](next))[send](confirm);
    if (down) arcade.press(down);
    else use(view.row(1));
    [view.later, view.row(0), view.takeOut, view.export].forEach(use);
    assert.equal(titlesOf(arcade.display.clipboard), ['Room 3', 'Room 2']);
    assert.match((await textsIn(arcade, 'drafts')).join(), '# idea: Idea 1.');
  }
});

test('changes to a level wait as its draft, through a kill, until they are saved in its place', async () => {
  const first = paint(editing().press('PAGEDOWN'), 'Apple', 5, 5);
  assert.is(first.press('PAGEDOWN').front.draft.title, 'Room 2');
  assert.match(first.press('P', 'PAGEDOWN').text, 'Level 3 of 3.');
  assert.match(
    first.clickOn('Pack').clickOn('Export').notice,
    'without the unsaved changes to level 2',
  );
  assert.is(first.display.clipboard, packOf('Club', [1, 2, 3]));
  const arcade = (await afterKill(first)).visit('My boards').clickOn('Edit').clickOn('Room 2');
  const [text] = await textsIn(arcade.clickOn('Save in pack'), 'boards');
  assert.equal(
    [titlesOf(text), readPack(text).entries[1].board[5], await textsIn(arcade, 'drafts')],
    [['Room 1', 'Room 2', 'Room 3'], '.....A....', []],
  );
});

test('an unfinished or a repeated board is refused, and stays a draft', async () => {
  const arcade = paint(editing().press('PAGEDOWN', 'PAGEDOWN'), 'Eraser', 8, 0);
  assert.match(arcade.clickOn('Save in pack').notice, 'Level 1 has this very board');
  assert.match(arcade.click(sketchCell(2)).clickOn('Save in pack').notice, 'not finished');
  assert.equal(await textsIn(arcade, 'boards'), [packOf('Club', [1, 2, 3])]);
  assert.match((await textsIn(arcade, 'drafts')).join(), 'SG........');
});

test('what was changed in the file elsewhere survives, and so do its bad boards', async () => {
  const arcade = paint(editing(), 'Apple', 5, 5);
  const path = join(arcade.root, 'boards/a.txt');
  const theirs = packOf('Theirs', [4, 1, 2]).replace(room(2), room(2).replace('SGE', 'S?E'));
  writeFileSync(path, theirs);
  utimesSync(path, 1, 1);
  const mine = room(1).split('\n').with(5, '.....A....').join('\n');
  assert.equal(await textsIn(arcade.clickOn('Save in pack'), 'boards'), [
    theirs.replace(room(1), mine),
  ]);
});

test('a level that has left the file meanwhile is added again', async () => {
  const arcade = paint(editing(), 'Apple', 5, 5);
  writeFileSync(join(arcade.root, 'boards/a.txt'), packOf('Club', [2]));
  utimesSync(join(arcade.root, 'boards/a.txt'), 1, 1);
  const [text] = await textsIn(arcade.clickOn('Save in pack'), 'boards');
  assert.equal(titlesOf(text), ['Room 2', 'Room 1']);
});

test("a folder's pack is exported, and never rewritten", async () => {
  const arcade = myBoards({ 'club/1.txt': room(1), 'club/2.txt': room(2) }).clickOn('Edit');
  assert.match(arcade.text, 'This pack is a folder');
  fill(arcade, 'idea', 'mine').clickOn('Take out').clickOn('Save in pack');
  assert.match(arcade.notice, 'This pack is a folder');
  assert.equal(titlesOf(arcade.clickOn('Export').display.clipboard), ['1', '2']);
  assert.equal(await textsIn(arcade, 'boards'), [room(1), room(2)]);
  assert.match((await textsIn(arcade, 'drafts')).join(), '# idea: mine');
});

test('the last level leaves as a draft, and brings its pack back', async () => {
  const arcade = editing(packOf('Club', [1])).clickOn('Take out');
  assert.equal(
    [await textsIn(arcade, 'boards'), (await textsIn(arcade, 'drafts')).length],
    [[], 1],
  );
  assert.equal(await textsIn(arcade.clickOn('Add to pack'), 'boards'), [packOf('Club', [1])]);
});

test('Edit in play opens the level itself, and the game beneath can still be finished', async () => {
  const arcade = myBoards({ 'a.txt': packOf('Club', [1, 2]) })
    .clickOn('Play')
    .press('RETURN', 'E');
  assert.match(arcade.text, 'Level 1 of 2.');
  paint(fill(arcade, 'idea', 'eat'), 'Apple', 5, 5).clickOn('Save in pack');
  const [{ idea, board }] = readPack((await textsIn(arcade, 'boards'))[0]).entries;
  assert.equal([idea, board[5]], ['eat', '.....A....']);
  assert.is(playOut(arcade.press('ESCAPE')).press('RETURN').screen, 'CampaignScene');
});

test('a kept board has its idea as a comment, and takes it into a pack that is there', async () => {
  const arcade = myBoards({ 'a.txt': packOf('Club', [1]), 'b.txt': `# idea: Old\n${room(2)}` });
  assert.match(arcade.clickOn('Edit', 1).clickOn('Pack').text, 'Old');
  fill(arcade, 'idea', 'new').clickOn('Board').clickOn('Keep in My boards').clickOn('Pack');
  const [pack, kept] = await textsIn(
    arcade.click(view.turner('packs', -1).centre).clickOn('Add to pack'),
    'boards',
  );
  assert.equal([readPack(pack).entries[1].idea, kept.match(/# idea.*/g)], ['new', ['# idea: new']]);
});

test('a new board waits in the list of its pack until it is added', async () => {
  const first = paint(editing().clickOn('New'), 'Apple', 5, 5).press('P').clickOn('Room 1');
  const arcade = (await afterKill(first)).visit('My boards').clickOn('Edit').clickOn('Board 4');
  const [text] = await textsIn(paint(arcade, 'Exit', 2).clickOn('Add to pack'), 'boards');
  assert.equal([titlesOf(text)[3], await textsIn(arcade, 'drafts')], ['Board 4', []]);
});

test('typing ends when its field goes out of sight', () => {
  const arcade = fill(editing(), 'idea', 'eat').clickOn('Board').type('xx').press('P');
  assert.match(arcade.text, 'Room 1 eat ');
});

test('typing reads the pack again only when its file has changed', async () => {
  const arcade = editing();
  const { format } = arcade.storage.packs.files;
  const { parse } = format;
  let reads = 0;
  format.parse = (bytes) => (reads++, parse(bytes));
  await fill(arcade, 'idea', 'a').storage.flush();
  await arcade.type('b').storage.flush();
  assert.is(reads, 0);
  writeFileSync(join(arcade.root, 'boards/a.txt'), packOf('Club', [5, 1]));
  const [text] = await textsIn(arcade.type('c'), 'boards');
  assert.is(text, packOf('Club', [5, 1]).replace('Idea 1.', 'abc'));
});

test('the edit command opens a pack on its first level, with the verdict in sight', () => {
  const arcade = new HeadlessArcade({
    ...opening.editor('maze'),
    pack: readPack(packOf('Club', [0, 1])),
  });
  assert.match(arcade.settle().text, 'Level 1 of 2. 1 gold in 2 moves, grade 1, 1 way to par.');
});

test('a long title stays whole when its level is taken out, and its board can be played and saved', async () => {
  const title = 'Far too long. '.repeat(20).trim();
  const arcade = editing(packOf('Club', [1, 2]).replace('Room 1', title));
  const back = await afterKill(arcade.click(view.takeOut.centre));
  assert.equal(
    back.storage.boards.drafts().map((draft) => draft.title),
    [title],
  );
  back.storage.packs.remove(back.storage.packs.all[0]);
  await back.storage.flush();
  back.visit('My boards').clickOn('Play').settle().press('RIGHT');
  const { storage, notices } = await afterKill(back);
  assert.equal(
    [[...storage.unfinished()].map(({ challenge }) => challenge.title), notices],
    [[title.slice(0, 24)], []],
  );
});

test.run();
