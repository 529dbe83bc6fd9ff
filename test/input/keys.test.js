import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeldKeys } from '../../src/input/HeldKeys.ts';
import { KeyBindings } from '../../src/input/KeyBindings.ts';

const action = (key, more) =>
  new KeyBindings().translate({ type: 'keyDown', key, ...more })?.action;

test('movement goes by place on AZERTY and Cyrillic layouts', () => {
  assert.equal(
    [action('W', { label: 'z' }), action('A', { label: 'q' }), action('Z', { label: 'w' })],
    ['up', 'left', undefined],
  );
  assert.equal([action('W', { label: 'ц' }), action('S', { label: 'ы' })], ['up', 'down']);
});

test('shortcuts go by letter, or by place where the letters are not Latin', () => {
  assert.equal(
    [
      action('SEMICOLON', { label: 'm' }),
      action('M', { label: ',' }),
      action('M', { label: 'ь' }),
      action('P', { label: null }),
    ],
    ['mute', undefined, 'mute', 'pause'],
  );
  assert.equal(
    [action('W', { label: 'z', ctrl: true }), action('Z', { ctrl: true, shift: true })],
    ['undo', 'redo'],
  );
});

test('both Enter keys confirm, Alt-Tab is not ours, and only some keys repeat', () => {
  assert.equal(
    [
      action('RETURN'),
      action('KP_ENTER'),
      action('TAB', { shift: true }),
      action('TAB', { alt: true }),
    ],
    ['confirm', 'confirm', 'previous', undefined],
  );
  assert.equal(
    [action('UP', { isRepeat: true }), action('ESCAPE', { isRepeat: true })],
    ['up', undefined],
  );
  assert.is(new KeyBindings().translate({ type: 'text', text: '?' }).action, 'help');
});

test('a tap between two ticks counts for exactly one', () => {
  const keys = new HeldKeys();
  keys.handle({ type: 'keyDown', key: 'W' });
  keys.handle({ type: 'keyUp', key: 'W' });
  assert.is(keys.latestOf(['W', 'S']), 'W');
  keys.endTick();
  assert.is(keys.latestOf(['W', 'S']), undefined);
});

test.run();
