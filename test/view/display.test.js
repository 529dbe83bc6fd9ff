import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fixture } from '../support/cli.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { temporaryFolder } from '../support/temporary.js';

function remembered(root) {
  const { settings } = new HeadlessArcade(opening.launcher, { root }).storage;
  return [settings.current.fullscreen, settings.current.resizable];
}

test('full screen and resizing are remembered, by key or from Settings', async () => {
  const root = temporaryFolder();
  cpSync(fixture('v1/settings.json'), join(root, 'settings.json'));
  assert.equal(remembered(root), [false, false]);

  const arcade = new HeadlessArcade(opening.launcher, { root });
  await arcade.press('F11').storage.flush();
  assert.equal(remembered(root), [true, false]);
  await arcade
    .visit('Settings')
    .tick(60)
    .clickOn('Full screen')
    .clickOn('Resizable window')
    .close();
  assert.equal([remembered(root), arcade.notices], [[false, true], []]);
});

test('a flag is not stored along with another change', async () => {
  const flags = { fullscreen: true, resizable: true };
  const arcade = new HeadlessArcade(opening.launcher, { flags });
  await arcade.press('M').close();
  assert.equal(remembered(arcade.root), [false, false]);
});

test('only a Pong match in play asks for the pointer outside the window', () => {
  const arcade = new HeadlessArcade(opening.pong());
  const follows = () => arcade.tick().display.followsPointerOutside;
  assert.is(follows(), false);
  arcade.press('RETURN');
  assert.is(follows(), true);
  arcade.press('P');
  assert.is(follows(), false);
});

test.run();
