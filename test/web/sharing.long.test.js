import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BoardReader } from '../../src/model/puzzle/reader/BoardReader.ts';
import { BoardCode } from '../../src/model/puzzle/sharing/BoardCode.ts';
import { fixture } from '../support/cli.js';
import { mazeSetup } from '../support/games.js';
import { RULES } from '../support/rules.js';
import { pageTest } from '../support/web/pageTest.js';
import { winLevel } from '../support/web/winLevel.js';

const SETUP = mazeSetup('T.G.A\nS.G.E');
const CODE = new BoardCode(RULES.maze).write(SETUP);
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const boardsOf = async (tab) =>
  (await tab.stored('saves')).map(({ playthroughs }) => playthroughs[0].setup.board);
const opensBoard = async (tab) => {
  await tab.shows('STAMINA');
  await tab.press('ArrowRight');
  await tab.shows('MOVES 1');
  assert.equal(await boardsOf(tab), [SETUP.board]);
};
const copied = (tab, words) =>
  tab.until(
    'the copy',
    async () => (await tab.page.evaluate(() => navigator.clipboard.readText())).match(words)?.input,
  );

for (const place of ['file', 'served'])
  pageTest(`a link opens its board, and so does a changed one (${place})`, async (browser) => {
    const tab = await browser.open(`${browser[place]}#${CODE}`);
    await opensBoard(tab);
    await tab.visit('maze-tower-03');
    await tab.shows('Double duty');
  });

pageTest(
  'a reload keeps a linked board, though it has no save before its first move',
  async (browser) => {
    const tab = await browser.open(`${browser.served}#${CODE}`);
    await tab.shows('STAMINA');
    await tab.page.reload();
    await opensBoard(tab);
    await tab.page.reload();
    await tab.shows('1 move played Continue');
  },
);

pageTest('a bad link is explained, and markup in one stays text', async (browser) => {
  const tab = await browser.open(`${browser.served}#%E0%A4%A`);
  await tab.shows('The link: there is no board or code here');
  await tab.visit(CODE.slice(0, -2));
  await tab.shows(/The link: (?!there is no board)/);
  const count = () => tab.page.locator('*').count();
  const before = await count();
  await tab.visit(encodeURIComponent(`MazeRunner, "<b>a</b><img src=x>".\nYour turn: ${CODE}`));
  await tab.shows('<b>a</b>');
  assert.is(await count(), before);
});

pageTest('served, Share gives a link, and the window reads that message', async (browser) => {
  const tab = await browser.open(`${browser.served}#${CODE}`, browser.profile(CLIPBOARD));
  await tab.shows('STAMINA');
  await tab.press('c');
  assert.is(await copied(tab, CODE), `${browser.served}#${CODE}`);
  await winLevel(tab);
  await tab.press('Control+c');
  const message = await copied(tab, 'stars');
  assert.match(message, `Your turn: ${browser.served}#`);
  assert.equal(
    new BoardReader([RULES.maze]).read(message).board,
    JSON.parse(readFileSync(fixture('v2/replays/maze.json'), 'utf8')).setup.board,
  );
});

pageTest(
  'from a file, Share gives the code, which a paste opens by key or by button',
  async (browser) => {
    const tab = await browser.open(`${browser.file}#${CODE}`, browser.profile(CLIPBOARD));
    await tab.shows('STAMINA');
    await tab.press('c');
    assert.is(await copied(tab, CODE), CODE);
    for (const paste of [
      (one) => one.press('Control+v'),
      (one) => one.follow('More', 'Paste a code'),
    ]) {
      const friend = await browser.open(browser.file, browser.profile(CLIPBOARD));
      await friend.page.evaluate((text) => navigator.clipboard.writeText(text), CODE);
      await paste(friend);
      await opensBoard(friend);
    }
  },
);

pageTest('files open by a drop and by the picker, and a bad one is explained', async (browser) => {
  const tab = await browser.open();
  const drop = (content) =>
    tab.page.evaluate((text) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([text], 'board.txt'));
      globalThis.dispatchEvent(new globalThis.DragEvent('drop', { dataTransfer }));
    }, content);
  await drop('Dear diary');
  await tab.shows('The dropped file: ');
  await drop(SETUP.board.join('\n'));
  await opensBoard(tab);
  await tab.page.reload();
  const chooser = tab.page.waitForEvent('filechooser');
  await tab.follow('More', 'Open a file');
  await (await chooser).setFiles(fixture('rules-v3/replays/pong.json'));
  await tab.shows(/Review.*0:0\d \/ /);
});

test.run();
