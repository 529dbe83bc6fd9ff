import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeldKeys } from '../../src/input/HeldKeys.ts';
import { KeyBindings } from '../../src/input/KeyBindings.ts';

const intent = (key, more) =>
  new KeyBindings().translate({ type: 'keyDown', key, ...more })?.intent;

test('movement goes by place on AZERTY and Cyrillic layouts', () => {
  assert.equal(
    [intent('W', { label: 'z' }), intent('A', { label: 'q' }), intent('Z', { label: 'w' })],
    ['up', 'left', undefined],
  );
  assert.equal([intent('W', { label: 'ц' }), intent('S', { label: 'ы' })], ['up', 'down']);
});

test('shortcuts go by letter, or by place where the letters are not Latin', () => {
  assert.equal(
    [
      intent('SEMICOLON', { label: 'm' }),
      intent('M', { label: ',' }),
      intent('M', { label: 'ь' }),
      intent('P', { label: null }),
    ],
    ['mute', undefined, 'mute', 'pause'],
  );
  assert.equal(
    [intent('W', { label: 'z', ctrl: true }), intent('Z', { ctrl: true, shift: true })],
    ['undo', 'redo'],
  );
});

test('both Enter keys confirm, Alt-Tab is not ours, and only some keys repeat', () => {
  assert.equal(
    [
      intent('RETURN'),
      intent('KP_ENTER'),
      intent('TAB', { shift: true }),
      intent('TAB', { alt: true }),
    ],
    ['confirm', 'confirm', 'previous', undefined],
  );
  assert.equal(
    [intent('UP', { isRepeat: true }), intent('ESCAPE', { isRepeat: true })],
    ['up', undefined],
  );
  assert.is(new KeyBindings().translate({ type: 'text', text: '?' }).intent, 'help');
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
