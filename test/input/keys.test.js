import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFAULT_BINDINGS } from '../../src/input/bindings.ts';
import { HeldActions } from '../../src/input/HeldActions.ts';
import { KeyBindings } from '../../src/input/KeyBindings.ts';
import { KeyMap } from '../../src/input/KeyMap.ts';
import { LAYOUTS } from '../support/arcade/layouts.js';

const does = (layout, key, more) =>
  new KeyBindings(new KeyMap(LAYOUTS[layout])).translate({ type: 'keyDown', key, ...more })[0]
    ?.action;

test('movement goes by place on AZERTY and Cyrillic layouts', () => {
  assert.equal(
    ['W', 'A', 'Z'].map((key) => does('azerty', key)),
    ['up', 'left', undefined],
  );
  assert.equal(
    ['W', 'S'].map((key) => does('russian', key)),
    ['up', 'down'],
  );
});

test('shortcuts go by letter, or by place where the letters are not Latin', () => {
  assert.equal(
    [does('azerty', 'SEMICOLON'), does('azerty', 'M'), does('russian', 'M')],
    ['mute', undefined, 'mute'],
  );
  assert.equal(
    [does('azerty', 'W', { ctrl: true }), does('us', 'Z', { command: true, shift: true })],
    ['undo', 'redo'],
  );
});

test('Escape is wherever the layout puts it, and the keypad has arrows', () => {
  assert.equal([does('swapped', 'CAPSLOCK'), does('swapped', 'ESCAPE')], ['back', undefined]);
  assert.equal(
    [8, 4, 2, 6].map((digit) => does('us', `KP_${digit}`)),
    ['up', 'left', 'down', 'right'],
  );
});

test('both Enter keys confirm, Alt-Tab is not ours, and only some keys repeat', () => {
  assert.equal(
    [
      does('us', 'RETURN'),
      does('us', 'KP_ENTER'),
      does('us', 'TAB', { shift: true }),
      does('us', 'TAB', { alt: true }),
    ],
    ['confirm', 'confirm', 'previous', undefined],
  );
  assert.equal(
    ['UP', 'ESCAPE'].map((key) => does('us', key, { isRepeat: true })),
    ['up', undefined],
  );
});

test('Alt+Enter and Ctrl+Cmd+F are full screen, and a Mac shows the one that it has', () => {
  assert.equal(
    [
      does('us', 'RETURN', { alt: true }),
      does('mac', 'F', { ctrl: true, command: true }),
      does('us', 'F', { ctrl: true }),
    ],
    ['fullscreen', 'fullscreen', undefined],
  );
  assert.equal(
    ['us', 'mac'].map((name) => new KeyBindings(new KeyMap(LAYOUTS[name])).cap('fullscreen')),
    ['F11', 'Ctrl+Cmd+F'],
  );
});

test('on every layout, pressing the key that a cap names does its job', () => {
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    const keys = new KeyBindings(new KeyMap(layout));
    for (const { action, player } of DEFAULT_BINDINGS.filter(({ isPad }) => !isPad)) {
      const parts = keys
        .cap(player ? `${action}:${player}` : action)
        .toUpperCase()
        .split('+');
      const label =
        { ENTER: 'RETURN', ESC: 'ESCAPE', PGUP: 'PAGEUP', PGDN: 'PAGEDOWN' }[parts.at(-1)] ??
        parts.at(-1);
      const key = Object.keys(layout).find((place) => layout[place] === label) ?? label;
      const [ctrl, command, shift] = ['CTRL', 'CMD', 'SHIFT'].map((word) => parts.includes(word));
      const done = keys.translate({ type: 'keyDown', key, ctrl, command, shift });
      assert.ok(
        done.some((input) => input.action === action),
        `${name}: ${parts} for ${action}`,
      );
    }
  }
  const colemak = new KeyBindings(new KeyMap(LAYOUTS.colemak));
  assert.equal([colemak.cap('reset'), colemak.cap('down:1')], ['Ctrl+R', 'R']);
});

test('a tap between two ticks counts for exactly one, and only for its player', () => {
  const held = new HeldActions();
  for (const input of new KeyBindings().translate({ type: 'keyDown', key: 'W' }))
    held.handle(input);
  held.handle({ type: 'keyUp', key: 'W' });
  const aims = () => [undefined, 1, 2].map((player) => held.latestOf(['up', 'down'], player));
  assert.equal(aims(), ['up', 'up', undefined]);
  held.endTick();
  assert.equal(aims(), [undefined, undefined, undefined]);
});

test('the question mark is Help on each layout, and taking its key is a clash', () => {
  const places = { us: 'SLASH', dvorak: 'LEFTBRACKET', azerty: 'M', german: 'MINUS', russian: '7' };
  for (const [name, place] of Object.entries(places)) {
    const map = new KeyMap({ ...LAYOUTS[name], ...(name === 'dvorak' && { LEFTBRACKET: '/' }) });
    const [help] = new KeyBindings(map).translate({ type: 'keyDown', key: place, shift: true });
    const wanted = { binding: DEFAULT_BINDINGS[0], chord: `Shift+${place}` };
    assert.equal([help.action, map.clashesWith(wanted)[0].action], ['help', 'help'], name);
  }
});

test("with Command, only a Mac's usual editing keys and Quit are ours", () => {
  assert.equal(
    [...'HMRTWPCZQ'].map((key) => does('mac', key, { command: true })),
    [...Array(6).fill(undefined), 'copy', 'undo', 'quit'],
  );
});

test('Z undoes, wherever it is not another of the keys', () => {
  assert.equal([does('us', 'Z'), does('azerty', 'W')], ['undo', 'up']);
  const chosen = new KeyBindings(new KeyMap({}, { hint: 'Z' }));
  assert.equal(
    chosen.translate({ type: 'keyDown', key: 'Z' }).map(({ action }) => action),
    ['hint'],
  );
});

test.run();
