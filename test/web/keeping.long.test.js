import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Match } from '../../src/model/pong/Match.ts';
import { LevelFiles } from '../../src/storage/boards/LevelFiles.ts';
import { RULES } from '../support/rules.js';
import { pageTest } from '../support/web/pageTest.js';
import { winLevel } from '../support/web/winLevel.js';

const resultsOf = async (tab) => (await tab.stored('records')).flatMap(({ results }) => results);

/** Leaves no room at all, after storing these values. */
const fill = (tab, first = {}) =>
  tab.page.evaluate((entries) => {
    const { localStorage } = globalThis;
    Object.assign(localStorage, entries);
    for (let [size, filler] = [1 << 23, '']; size >= 1; size /= 2)
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Half as much may fit.
      }
  }, first);

async function move(tab, key, count) {
  await tab.press(key);
  await tab.shows(`MOVES ${count}\\b`);
}

async function beginLevel(tab) {
  await tab.visit('maze-tower-03');
  await tab.shows('Double duty');
  await tab.press('Enter');
  await move(tab, 'ArrowUp', 1);
}

pageTest('a reload keeps the game in play', async (browser) => {
  const tab = await browser.open();
  await beginLevel(tab);
  await tab.page.reload();
  await tab.follow('Continue');
  await tab.shows(/MOVES 1 Double duty/);
});

for (const [way, leave] of Object.entries({
  reload: (page) => page.reload(),
  close: (page) => page.close(),
}))
  pageTest(`a ${way} in a rally keeps the match`, async (browser) => {
    const profile = await browser.profile();
    const tab = await browser.open(browser.served, profile);
    await tab.follow('Pong', 'Play');
    await tab.shows('YOU COMPUTER');
    await tab.until('the count to end', async () => {
      const text = await tab.text();
      // A busy machine can stall the game, which pauses it.
      if (text.includes('Resume')) await tab.press('p');
      return !/Resume| \d+ \d+ [123]$/.test(text);
    });
    await leave(tab.page);
    const other = way === 'reload' ? tab : await browser.open(browser.served, profile);
    const [{ playthroughs }] = await other.stored('saves');
    assert.ok(playthroughs[0].position >= Match.COUNTDOWN_TICKS);
    await other.follow('Continue');
    await other.shows('Resume');
  });

pageTest("two tabs keep each other's results, games and settings", async (browser) => {
  const profile = await browser.profile();
  const tabs = [
    await browser.open(browser.served, profile),
    await browser.open(browser.served, profile),
  ];
  const [one, two] = tabs;
  await one.press('m');
  await two.follow('More', 'Settings', 'Large text');
  for (const tab of tabs) await winLevel(tab);
  await beginLevel(one);
  await two.visit(new LevelFiles().of(RULES.maze)[5].id);
  await two.shows('MOVES 0');
  await move(two, 'ArrowUp', 1);
  await one.page.reload();
  await one.until('both results', async () => (await resultsOf(one)).length === 2);
  const levels = (await one.stored('saves')).map(({ playthroughs }) => playthroughs[0].setup.level);
  assert.equal(levels.sort(), [6, 603]);
  const [settings] = await one.stored('settings');
  assert.equal([settings.sound, settings.largeText], [false, true]);
});

const TROUBLES = {
  full: async (browser) => {
    const tab = await browser.open();
    await fill(tab);
    return tab;
  },
  forbidden: async (browser) => {
    const profile = await browser.profile();
    await profile.addInitScript(() =>
      Object.defineProperty(globalThis, 'localStorage', {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      }),
    );
    return browser.open(browser.file, profile);
  },
};

for (const [trouble, open] of Object.entries(TROUBLES))
  pageTest(`with storage ${trouble}, play goes on and the player is told once`, async (browser) => {
    const tab = await open(browser);
    await beginLevel(tab);
    await tab.shows(/Progress is not being saved: th.* browser.*Play goes on/);
    await tab.press('Escape');
    await winLevel(tab);
    assert.not.match(await tab.text(), /not being saved|storage is full/);
  });

pageTest('results and saves outlive old replays, the oldest first', async (browser) => {
  const tab = await browser.open();
  const old = (time) => `${time} "${'x'.repeat(20_000)}"`;
  await fill(tab, { 'arcade/history/a.json': old(2), 'arcade/history/b.json': old(1) });
  await winLevel(tab);
  await tab.shows('replays give way');
  await beginLevel(tab);
  assert.is((await resultsOf(tab)).length, 1);
  assert.is((await tab.stored('saves')).length, 1);
  assert.equal(
    [(await tab.stored('history/a.')).length, (await tab.stored('history/b.')).length],
    [1, 0],
  );
});

pageTest('a replay does not give way in vain', async (browser) => {
  const tab = await browser.open();
  await fill(tab, { 'arcade/history/a.json': '1 "small"' });
  await beginLevel(tab);
  await tab.shows('not being saved');
  assert.equal(await tab.stored('history'), ['small']);
});

test.run();
