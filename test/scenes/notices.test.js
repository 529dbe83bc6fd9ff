import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ticksIn } from '../../src/model/time.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { folderWith } from '../support/temporary.js';

const damaged = (first = opening.launcher) =>
  new HeadlessArcade(first, { root: folderWith({ 'settings.json': '{' }) });

test('a notice about a file waits to be dismissed, and dismissing it does nothing else', () => {
  for (const dismiss of [
    (arcade) => arcade.press('ESCAPE'),
    (arcade) => arcade.plug().pad('b'),
    (arcade) => arcade.tick(60).click({ x: 512, y: 740 }),
  ]) {
    const arcade = damaged().visit('Settings').press('DOWN').tick(ticksIn(60));
    assert.match(arcade.notice, /set aside/);
    assert.equal([dismiss(arcade).notice, arcade.screen], [undefined, 'SettingsScene']);
    assert.is(arcade.press('ESCAPE').screen, 'MoreScene');
  }
});

test('in a rally, the Escape that dismisses a notice still pauses', () => {
  const arcade = damaged(opening.pong()).press('RETURN').tick(10);
  assert.ok(arcade.front.handling.isSteering);
  assert.equal([arcade.press('ESCAPE').notice, arcade.text.includes('Paused')], [undefined, true]);
});

test('an answer stays until it could be read and a key is pressed, and hides no notice for good', () => {
  const arcade = damaged();
  const ask = () => arcade.send({ type: 'dropText', text: 'hello' }).tick();
  assert.match(ask().point({ x: 9, y: 9 }).tick(ticksIn(60)).notice, /dropped text/);
  assert.match(arcade.press('DOWN').tick().notice, /set aside/);
  assert.match(ask().press('DOWN').tick(ticksIn(1)).notice, /dropped text/);
  assert.match(arcade.tick(ticksIn(20)).notice, /set aside/);
});

test.run();
