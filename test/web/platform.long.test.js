import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pageTest } from '../support/web/pageTest.js';
import { scriptOf } from '../support/web/scriptOf.js';

pageTest(
  'the canvases have a pixel for each of the display, at any density and size',
  async (browser) => {
    for (const deviceScaleFactor of [1, 1.5, 2]) {
      const tab = await browser.open(browser.file, browser.profile({ deviceScaleFactor }));
      for (const [width, height] of [
        [1024, 768],
        [1302, 702],
      ]) {
        await tab.page.setViewportSize({ width, height });
        const measure = () =>
          tab.page.$$eval('canvas', (all) =>
            all.map((one) => [one.width, one.height, one.getBoundingClientRect().toJSON()]),
          );
        await tab.until(
          'the new size',
          async () => (await measure())[0][1] === height * deviceScaleFactor,
        );
        for (const [across, down, box] of await measure()) {
          const pixels = (length) => Math.round(length * deviceScaleFactor * 10) / 10;
          assert.equal(
            [pixels(box.width), pixels(box.height), pixels(box.left) % 1],
            [across, down, 0],
          );
        }
      }
      await tab.follow('More');
      await tab.shows('Your games');
    }
  },
);

pageTest('nothing is drawn at rest', async (browser) => {
  const tab = await browser.open();
  await tab.follow('More');
  await tab.shows('Your games');
  await tab.until('a second with no frame', async () => {
    const before = await tab.frames();
    await tab.idle(60);
    return (await tab.frames()) === before;
  });
});

pageTest('a hidden tab pauses the match, and draws nothing', async (browser) => {
  const tab = await browser.open();
  // A browser that is driven never hides a tab, so the page is told as the browser would tell it.
  const hide = (value) =>
    tab.page.evaluate((hidden) => {
      const { document } = globalThis;
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await tab.follow('Pong', 'Play');
  await tab.shows('YOU COMPUTER');
  await hide(true);
  const frames = await tab.frames();
  await tab.idle(30);
  assert.is(await tab.frames(), frames);
  await hide(false);
  await tab.shows('Paused');
});

pageTest("the browser's own keys are left alone", async (browser) => {
  const tab = await browser.open();
  const taken = (presses) =>
    tab.page.evaluate(
      (all) =>
        all.filter((press) => {
          const [key, modifier] = press.split(' ').reverse();
          const init = {
            key,
            code: key,
            cancelable: true,
            bubbles: true,
            [`${modifier}Key`]: true,
          };
          return !globalThis.document.body.dispatchEvent(
            new globalThis.KeyboardEvent('keydown', init),
          );
        }),
      presses,
    );
  const chords = [...'rtwlfp+-0', 'Tab'].flatMap((key) => [`ctrl ${key}`, `meta ${key}`]);
  assert.equal(await taken([...chords, 'alt ArrowLeft', 'F5', 'F11', 'F12', 'BrowserBack']), []);
  const ours = ['ArrowDown', 'Tab', 'ctrl z', 'F1'];
  assert.equal(await taken(ours), ours);
});

pageTest('full screen comes by the setting, and goes by its key', async (browser) => {
  const tab = await browser.open();
  const isFull = () => tab.page.evaluate(() => Boolean(globalThis.document.fullscreenElement));
  await tab.follow('More', 'Settings', 'Full screen');
  await tab.until('full screen', isFull);
  await tab.press('Alt+Enter');
  await tab.until('its end', async () => !(await isFull()));
});

pageTest('a pad plays, by its buttons and its stick', async (browser) => {
  const tab = await browser.open(`${browser.file}#maze-tower-03`);
  const hold = (button, axes = [0, 0]) =>
    tab.page.evaluate(
      ([down, sticks]) => {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ value: Number(at === down) }));
        navigator.getGamepads = () => [null, { index: 1, id: 'Pad', buttons, axes: sticks }];
      },
      [button, axes],
    );
  await tab.shows('Double duty');
  await tab.press('Enter');
  await hold(-1, [0, -1]);
  await tab.shows(/MOVES [1-9]/);
  await hold(9);
  await tab.shows('Resume');
});

pageTest('music reaches the output after a press, and stops when muted', async (browser) => {
  const profile = await browser.profile();
  await profile.addInitScript(() => {
    const { connect } = globalThis.AudioNode.prototype;
    globalThis.AudioNode.prototype.connect = function (to) {
      connect.call(this, (globalThis.ear ??= this.context.createAnalyser()));
      return connect.call(this, to);
    };
  });
  const tab = await browser.open(browser.file, profile);
  const isHeard = () =>
    tab.page.evaluate(() => {
      const samples = new Float32Array(2048);
      globalThis.ear?.getFloatTimeDomainData(samples);
      return (
        globalThis.ear?.context.state === 'running' && samples.some((one) => Math.abs(one) > 0.001)
      );
    });
  await tab.follow('MazeRunner');
  // No effect lasts so long.
  await tab.until('three seconds of sound', () =>
    tab.page.evaluate(() => globalThis.ear?.context.currentTime > 3),
  );
  await tab.until('music', isHeard);
  await tab.press('m');
  await tab.until('silence', async () => !(await isHeard()));
});

pageTest(
  'sound has no hole and no doubled sample, however its queue is replaced',
  async (browser) => {
    const page = await (await browser.profile()).newPage();
    await page.evaluate(await scriptOf('src/web/PageSpeaker.ts'));
    const heard = await page.evaluate(async () => {
      const LENGTH = 90_000;
      let context;
      globalThis.AudioContext = function ({ sampleRate }) {
        context = new globalThis.OfflineAudioContext(2, LENGTH, sampleRate);
        return Object.assign(context, { resume() {} });
      };
      const speaker = new globalThis.bundled.PageSpeaker();
      speaker.connect();
      delete context.resume;
      // Each sample is its own number. As in the mixer, what is handed over was begun a little earlier.
      const count = (from, to) =>
        Float32Array.from({ length: 2 * (to - from) }, (_, at) => from + (at >> 1));
      let [from, to] = [1, 6000];
      speaker.append(count(from, to));
      for (let turn = 1; turn * 896 < LENGTH; turn++)
        void context.suspend((turn * 896) / context.sampleRate).then(() => {
          if (turn % 3) speaker.replace(count(from, to + 901), 2 * (to - from));
          else speaker.append(count(to, to + 901));
          to += 901;
          from = to - speaker.unplayed / 2;
          return context.resume();
        });
      return [...(await context.startRendering()).getChannelData(1)];
    });
    const start = heard.findIndex((sample) => sample > 0);
    assert.ok(start > 0 && start < 2000);
    assert.equal(
      heard
        .slice(start)
        .flatMap((sample, at) => (Math.abs(sample - at - 1) < 0.1 ? [] : [[at, sample]]))
        .slice(0, 5),
      [],
    );
  },
);

test.run();
