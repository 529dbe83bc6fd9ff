import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { pageTest } from '../support/web/pageTest.js';

async function phone(browser, link = '', viewport = { width: 844, height: 390 }) {
  const profile = browser.profile({ viewport, hasTouch: true, isMobile: true });
  const tab = await browser.open(browser.file + link, profile);
  const cdp = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tap = async (at) => {
    // Any sooner, it could be the second half of a double tap.
    await sleep(350);
    await touch('touchStart', at);
    await touch('touchEnd');
  };
  return { tab, cdp, touch, tap, tapOn: async (...words) => tap(await tab.placeOf(...words)) };
}

pageTest('a maze is walked by swipes, and paused by a tap below the button', async (browser) => {
  const { tab, touch, tap, tapOn } = await phone(browser, '#maze-tower-03');
  await tab.shows('Level 3');
  for (const to of [
    { x: 400, y: 140 },
    { x: 460, y: 200 },
  ]) {
    await touch('touchStart', { x: 400, y: 200 });
    await touch('touchMove', to);
    await touch('touchEnd');
  }
  await tapOn('Restart');
  await tab.shows('A fresh start');
  const { x, y } = await tab.placeOf('Pause');
  await tap({ x, y: y + 25 });
  await tab.shows('Paused');
  assert.equal(tab.errors, []);
});

pageTest(
  'two fingers in the margins steer two paddles, and the rally is paused',
  async (browser) => {
    const { tab, touch, tapOn } = await phone(browser);
    const isPaddleAt = (x, y) =>
      tab.page.locator('#moving').evaluate(
        ({ offscreen: canvas }, at) => {
          const [left, top] = at.map((units) => (units * canvas.width) / 1024);
          return canvas.getContext('2d').getImageData(left, top, 1, 1).data[3] === 255;
        },
        [x, y],
      );
    await tapOn('Pong', -1);
    for (const words of ['Options', 'Two', 'Play']) await tapOn(words);
    await tab.shows('Drag on the left');
    const [left, right] = [
      { x: 60, y: 200, id: 1 },
      { x: 790, y: 200, id: 2 },
    ];
    await touch('touchStart', left, right);
    await touch('touchMove', { ...left, y: 130 }, { ...right, y: 270 });
    await touch('touchEnd');
    await tab.until('the left paddle to rise', () => isPaddleAt(41, 180));
    await tab.until('the right paddle to sink', () => isPaddleAt(983, 592));
    await tapOn('Pause');
    await tab.shows('Paused');
    assert.equal(tab.errors, []);
  },
);

pageTest('a field takes what a keyboard on the screen composes', async (browser) => {
  const { tab, cdp, tapOn } = await phone(browser);
  const focused = () => tab.page.evaluate(() => globalThis.document.activeElement.id);
  await tapOn('MazeRunner', -1);
  await tapOn('Editor');
  await tapOn('My board 1');
  assert.is(await focused(), 'entry');
  await cdp.send('Input.imeSetComposition', { text: 'Kat', selectionStart: 3, selectionEnd: 3 });
  await tab.shows('Kat');
  await cdp.send('Input.insertText', { text: 'Cats' });
  await tab.shows('Cats');
  assert.not.match(await tab.text(), /Kat/);
  await tab.press('Enter');
  await tab.until('the keyboard to go', async () => (await focused()) === '');
});

pageTest('held upright, it works and suggests turning', async (browser) => {
  const { tab, tapOn } = await phone(browser, '', { width: 390, height: 844 });
  const advice = tab.page.getByText('Turn your phone');
  assert.ok(await advice.isVisible());
  await tapOn('More');
  await tab.shows('Settings');
  await tab.page.setViewportSize({ width: 844, height: 390 });
  assert.ok(!(await advice.isVisible()));
});

test.run();
