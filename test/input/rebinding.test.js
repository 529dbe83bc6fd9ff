import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFAULT_BINDINGS } from '../../src/input/bindings.ts';
import { KeyBindings } from '../../src/input/KeyBindings.ts';
import { KeyMap } from '../../src/input/KeyMap.ts';
import { property } from '../support/games.js';

const MENU_KEYS = {
  UP: 'up',
  DOWN: 'down',
  LEFT: 'left',
  RIGHT: 'right',
  RETURN: 'confirm',
  ESCAPE: 'back',
  'Pad1:dpadUp': 'up',
  'Pad2:leftStickLeft': 'left',
  'Pad1:a': 'confirm',
  'Pad2:b': 'back',
};
const CHORDS = [
  ...Object.keys(MENU_KEYS),
  ...'W S D H P M K SPACE TAB Ctrl+Z Pad1:x Pad1:y Pad2:start'.split(' '),
];

const named = (id) => DEFAULT_BINDINGS.find((binding) => KeyMap.idOf(binding) === id);
const after = (...changes) =>
  new KeyBindings(
    new KeyMap(
      {},
      changes.reduce(
        (custom, [id, chord]) => new KeyMap({}, custom).rebound({ binding: named(id), chord }),
        {},
      ),
    ),
  );
const does = (keys, key) =>
  keys.translate({ type: 'keyDown', key }).map(({ action, player }) => action + (player ?? ''));

test('a new key replaces the old, and a key in use is swapped', () => {
  const moved = after(['hint', 'K']);
  assert.equal([does(moved, 'K'), does(moved, 'H'), moved.cap('hint')], [['hint'], [], 'K']);
  const swapped = after(['up:1', 'UP']);
  assert.equal([does(swapped, 'UP'), does(swapped, 'W')], [['up1'], ['up2']]);
  const pads = after(['pad hint:2', 'Pad2:x']);
  assert.equal(
    ['Pad2:x', 'Pad2:y', 'Pad1:x'].map((key) => does(pads, key)),
    [['hint2'], ['undo2'], ['undo1']],
  );
});

test('letting a ball go shares a key with what a rally does not use', () => {
  assert.equal(does(after(['release:1', 'H']), 'H'), ['release1', 'hint']);
  assert.equal(new KeyMap({}, {}).clashesWith({ binding: named('release:1'), chord: 'P' }), [
    named('pause'),
  ]);
});

test('no changes, even in a file edited by hand, take the menus away', () => {
  const entry = fc.tuple(
    fc.constantFrom(...DEFAULT_BINDINGS.map(KeyMap.idOf), 'nonsense'),
    fc.constantFrom(...CHORDS, ''),
  );
  property(200, fc.array(entry, { minLength: 20, maxLength: 120 }), (entries) => {
    const keys = new KeyBindings(new KeyMap({}, Object.fromEntries(entries)));
    for (const [key, action] of Object.entries(MENU_KEYS)) {
      const actions = keys.translate({ type: 'keyDown', key }).map((input) => input.action);
      assert.equal(
        [...new Set(actions)].filter((one) => one !== 'release'),
        [action],
      );
    }
  });
});

test('no run of swaps leaves one key with two meanings', () => {
  const change = fc.tuple(
    fc.constantFrom(...DEFAULT_BINDINGS.filter(({ isPad }) => !isPad)),
    fc.constantFrom(...CHORDS.filter((chord) => !chord.startsWith('Pad'))),
  );
  property(60, fc.array(change, { minLength: 10, maxLength: 30 }), (changes) => {
    let map = new KeyMap({}, {});
    for (const [binding, chord] of changes) {
      if (map.reservedFor({ binding, chord })) continue;
      map = new KeyMap({}, map.rebound({ binding, chord }));
      assert.is(map.chordOf(binding), chord);
    }
    for (const key of map.keys.filter(
      ({ binding, chord }) => DEFAULT_BINDINGS.includes(binding) && chord !== 'Ctrl+V',
    ))
      assert.equal(map.clashesWith(key), []);
  });
});

test.run();
