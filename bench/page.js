import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Playthrough } from '../src/model/Playthrough.ts';
import { range } from '../src/model/numbers.ts';
import { BoardTrail } from '../src/model/records/BoardTrail.ts';
import { ticksIn } from '../src/model/time.ts';
import { NodeDisk } from '../src/storage/node/NodeDisk.ts';
import { Storage } from '../src/storage/Storage.ts';
import { RULES } from '../test/support/rules.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { Browser } from '../test/support/web/Browser.js';
import { median, report, spread, sum } from './measure.js';

const RICHEST_RIVAL = 13;
const SECONDS = 8;

/** Runs in the page. Each frame begins its moving layer by clearing it. */
function noteFrames() {
  const { prototype } = globalThis.OffscreenCanvasRenderingContext2D;
  const { clearRect } = prototype;
  globalThis.drawn = [];
  prototype.clearRect = function (...area) {
    globalThis.drawn.push(performance.now());
    clearRect.apply(this, area);
  };
}

async function open(browser, files) {
  const tab = await (await browser.profile()).newPage();
  await tab.addInitScript(noteFrames);
  await tab.goto(browser.file);
  // Chromium sometimes forgets all of a file's storage if that is touched before the page has loaded.
  if (files) {
    await tab.evaluate((all) => void Object.assign(globalThis.localStorage, all), files);
    await tab.reload();
  }
  await tab.waitForFunction(() => globalThis.drawn.length > 0);
  return tab;
}

/** As the page stores it. */
async function savedMatch() {
  const folder = temporaryFolder();
  const storage = new Storage([RULES.pong], {
    disk: new NodeDisk(folder),
    now: () => new Date(),
    notify: console.error,
  });
  const match = new Playthrough(RULES.pong, {
    ...RULES.pong.presets.all[RICHEST_RIVAL - 1],
    seed: 3,
  });
  match.play(RULES.pong.decode('- -'));
  storage.files.saves.put(new BoardTrail([match]), {});
  await storage.flush();
  const [name] = readdirSync(join(folder, 'saves'));
  return { [`arcade/saves/${name}`]: `1 ${readFileSync(join(folder, 'saves', name), 'utf8')}` };
}

async function pong(browser, rate) {
  const tab = await open(browser, await savedMatch());
  const tools = await tab.context().newCDPSession(tab);
  const whole = await browser.chromium.newBrowserCDPSession();
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  // Continue, Resume, and then the count before the serve.
  for (const wait of [1000, 3500]) {
    await tab.keyboard.press('Enter');
    await sleep(wait);
  }
  await tools.send('Emulation.setCPUThrottlingRate', { rate });
  const spent = async () => [
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      .value,
    sum((await whole.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime)),
  ];
  const before = await spent();
  const start = await tab.evaluate(() => performance.now());
  await sleep(SECONDS * 1000);
  const [frames, end] = await tab.evaluate(
    (from) => [globalThis.drawn.filter((time) => time >= from).length, performance.now()],
    start,
  );
  const [own, all] = (await spent()).map((seconds, index) =>
    ((1000 * (seconds - before[index])) / frames).toFixed(1),
  );
  await tab.reload();
  const stored = await tab.evaluate(() => Object.values(globalThis.localStorage).join());
  const played = [...stored.matchAll(/"position":(\d+)/g)].map(([, ticks]) => Number(ticks));
  if (Math.max(...played) < ticksIn(SECONDS))
    throw new Error('the match was not in play throughout');
  const perSecond = (1000 * frames) / (end - start);
  const name =
    rate === 1 ? 'Pong on the richest court' : `The same, with the CPU ${rate} times slower`;
  report(name, `${perSecond.toFixed(1)} fps`, '60 fps', perSecond >= 59);
  // Chromium slows a thread by keeping it busy, so its CPU time then says nothing.
  if (rate === 1)
    report('CPU a frame', `${own} ms in the page's thread, ${all} ms in all of Chromium`);
  await browser.clear();
}

export async function page() {
  const browser = await Browser.start();
  try {
    const file = readFileSync(new URL(browser.file));
    const size = (bytes) => `${Math.round(bytes.length / 1000)} KB`;
    report(
      'The file',
      `${size(file)}, ${size(gzipSync(file))} gzipped`,
      'under 1 MB',
      file.length < 1e6,
    );
    const starts = [];
    for (const run of range(5)) {
      starts[run] = await (await open(browser)).evaluate(() => globalThis.drawn[0]);
      await browser.clear();
    }
    report('From opening to the home screen', spread(starts), 'under 1 s', median(starts) < 1000);
    for (const rate of [1, 4]) await pong(browser, rate);
  } finally {
    await browser.stop();
  }
}
