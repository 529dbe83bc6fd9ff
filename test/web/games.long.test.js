import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fixture } from '../support/cli.js';
import { outcomes } from '../support/web/outcomes.js';
import { pageTest } from '../support/web/pageTest.js';
import { SAMPLES } from '../support/web/samples.js';
import { winLevel } from '../support/web/winLevel.js';
import { scriptOf } from '../support/web/scriptOf.js';

const SCREENS = [
  [['Pong', 'Play'], /YOU COMPUTER/],
  [['Pong', 'Tour', 'Mallow'], /MALLOW/],
  [['Pong', 'With a friend'], /LEFT PLAYER RIGHT PLAYER/],
  [['Pong', 'Learn the smash'], /Get in line/],
  [['MazeRunner', 'Free play'], /Pot luck/],
  [['MazeRunner', 'Endless'], /Endless, grade/],
  [['MazeRunner', 'Calendar', 'Today'], /STAMINA/],
  [['MazeRunner', 'Editor', 'Pack'], /Export/],
  [['Catch the Mouse', 'Endless'], /Endless, grade/],
  [['Catch the Mouse', 'Calendar'], /DAYS IN A ROW/],
  [['Catch the Mouse', 'Editor'], /Keep in My boards/],
];

pageTest('every game and mode opens from the file, by mouse', async (browser) => {
  const tab = await browser.open();
  for (const [path, words] of SCREENS) {
    await tab.follow(...path);
    await tab.shows(words);
    assert.not.match(await tab.text(), /\bQuit\b|network/);
    await tab.page.reload();
  }
});

pageTest(
  'a level is played by keys, with a hint, and then reviewed and exported',
  async (browser) => {
    const tab = await browser.open(`${browser.served}#maze-tower-03`);
    await tab.shows('Double duty');
    await tab.press('Enter', 'h');
    await tab.shows('The idea');
    await winLevel(tab);
    await tab.press('v');
    await tab.shows('Move 1 of 12, 0 mistakes');
    await tab.page.reload();
    await tab.follow('More', 'Your games');
    const download = tab.page.waitForEvent('download');
    await tab.follow('Export');
    const file = await download;
    assert.match(file.suggestedFilename(), /^maze-.*\.json$/);
    assert.equal(
      JSON.parse(readFileSync(await file.path(), 'utf8')).commands,
      JSON.parse(readFileSync(fixture('v2/replays/maze.json'), 'utf8')).commands,
    );
    await tab.shows(`Exported: Downloads/${file.suggestedFilename()}`);
  },
);

pageTest("network play, Quit and the window's size are offered nowhere", async (browser) => {
  const tab = await browser.open();
  const lacks = async (heading, words = /\bQuit\b|network|Resizable|or match/) => {
    await tab.shows(heading);
    assert.not.match(await tab.text(), words);
  };
  await tab.press('Escape', 'Control+q', 'F1');
  await lacks('How to play');
  await tab.follow('Got it', 'More');
  await lacks('Paste a code');
  await tab.follow('Settings');
  await lacks('Pad rumble');
  await tab.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  await lacks('Slows the ball');
  await tab.follow('Change keys');
  await lacks('Restore defaults');
  await tab.page.reload();
  await tab.follow('Pong');
  await lacks('With a friend', /Host|Join|network/);
  await tab.press('F1');
  await lacks('How to play');
});

pageTest('seeds, dates and replays give what they give in Node', async (browser) => {
  const page = await (await browser.profile()).newPage();
  await page.evaluate(await scriptOf('test/support/web/outcomes.js'));
  const there = await page.evaluate((samples) => globalThis.bundled.outcomes(samples), SAMPLES);
  assert.is(there, outcomes(SAMPLES));
});

pageTest("the page's puzzle of the day is Node's", async (browser) => {
  const profile = await browser.profile({ timezoneId: 'UTC' });
  await profile.clock.setFixedTime('2027-01-04T12:00:00Z');
  const tab = await browser.open(browser.file, profile);
  await tab.follow("Today's puzzle");
  await tab.shows('4 January 2027');
  await tab.press('Enter', 'ArrowUp', 'ArrowRight');
  const save = await tab.until('the save', async () => (await tab.stored('saves'))[0]);
  const { dates } = JSON.parse(outcomes({ seeds: [], dates: [20270104], replays: [] }));
  assert.equal(save.playthroughs[0].setup.board, dates.at(-1));
});

test.run();
