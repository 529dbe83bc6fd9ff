import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Devices } from '../../src/input/Devices.ts';
import { range } from '../../src/model/numbers.ts';

function withPads(...ids) {
  const devices = new Devices({});
  for (const pad of ids) devices.read({ type: 'padAdded', pad });
  const words = (events) => events.map(({ type, key = '' }) => `${type} ${key}`.trim());
  return {
    devices,
    stick: (axis, value) => words(devices.read({ type: 'padAxis', pad: ids[0], axis, value })),
    hold: (pad, button, isDown = true) =>
      words(devices.read({ type: 'padButton', pad, button, isDown })),
    pull: (pad) => words(devices.read({ type: 'padRemoved', pad })),
  };
}

test('a stick has a dead zone, does not chatter at its edge, and holds one direction', () => {
  const { stick, devices } = withPads(4);
  assert.equal(
    [0.3, -0.45, NaN].flatMap((value) => stick('leftStickY', value)),
    [],
  );
  assert.is(devices.keys.device, 'keyboard');
  assert.equal(
    [-0.6, -0.45, -0.55].flatMap((value) => stick('leftStickY', value)),
    ['keyDown Pad1:leftStickUp'],
  );
  assert.equal(stick('leftStickX', 0.7), []);
  assert.equal(stick('leftStickY', -0.2), [
    'keyUp Pad1:leftStickUp',
    'keyDown Pad1:leftStickRight',
  ]);
  assert.equal(stick('rightTrigger', 1), ['keyDown Pad1:rightTrigger']);
});

test('a held button repeats after a wait, until it is let go or the window loses the focus', () => {
  const { hold, devices } = withPads(4);
  const repeats = () => range(81, 1).filter(() => devices.tick().length > 0);
  hold(4, 'dpadDown');
  assert.equal(repeats(), [45, 57, 69]);
  hold(4, 'dpadDown', false);
  assert.equal(repeats(), []);
  hold(4, 'dpadUp');
  devices.read({ type: 'blur' });
  assert.equal(repeats(), []);
});

test('a pulled pad lets go of its keys, is missed only if it was in use, and frees its place', () => {
  const { hold, pull, devices } = withPads(4, 5);
  assert.equal(hold(4, 'dpadUp'), ['keyDown Pad1:dpadUp']);
  assert.equal(pull(5), []);
  devices.read({ type: 'padAdded', pad: 6 });
  assert.equal(pull(4), ['keyUp Pad1:dpadUp', 'deviceLost']);
  devices.read({ type: 'padAdded', pad: 7 });
  assert.equal(
    [hold(6, 'a'), hold(7, 'b'), hold(4, 'x')],
    [['keyDown Pad2:a'], ['keyDown Pad1:b'], []],
  );
});

test('caps follow the device last used, and each player their own while two play', () => {
  const { hold, devices } = withPads(4);
  const caps = () => ['pause', 'release:1', 'up:2', 'copy'].map((name) => devices.keys.cap(name));
  assert.equal(caps(), ['P', 'D', 'Up', 'C']);
  hold(4, 'x');
  assert.equal(caps(), ['Start', 'A', 'Up', undefined]);
  devices.handling = { isShared: true };
  const { keys } = devices;
  devices.read({ type: 'keyDown', key: 'UP' });
  assert.is(devices.keys, keys);
  assert.equal([devices.padsOf(1), devices.padsOf(2)], [[4], []]);
  devices.handling = {};
  devices.read({ type: 'pointerDown', x: 1, y: 1 });
  assert.equal([caps(), devices.padsOf()], [['P', 'D', 'Up', 'C'], []]);
});

test('on a grid the stronger axis takes over, and a paddle goes by the vertical one alone', () => {
  const roll = (handling, x, y) => {
    const { stick, devices } = withPads(4);
    devices.handling = handling;
    stick('leftStickX', 0.6);
    return [...stick('leftStickX', x), ...stick('leftStickY', y)];
  };
  assert.equal(roll({}, 0.39, -0.92), ['keyUp Pad1:leftStickRight', 'keyDown Pad1:leftStickUp']);
  assert.equal(roll({}, 0.68, -0.72), []);
  assert.equal(roll({ isSteering: true }, 0.8, -0.6), ['keyDown Pad1:leftStickUp']);
});

test('a pad that appears as two makes each move once, in any order and for one player', () => {
  for (const handling of [{}, { isShared: true }]) {
    const { hold, devices } = withPads(4, 5);
    devices.handling = handling;
    const wait = (ticks) => range(ticks).flatMap(() => devices.tick());
    const downs = [
      ...[hold(4, 'a'), wait(2), hold(5, 'a'), hold(4, 'a', false), hold(5, 'a', false), wait(20)],
      ...[hold(5, 'a'), hold(5, 'a', false), hold(4, 'a'), hold(4, 'a', false), wait(20)],
    ];
    assert.equal(downs.flat(), [
      'keyDown Pad1:a',
      'keyUp Pad1:a',
      'keyDown Pad1:a',
      'keyUp Pad1:a',
    ]);
    assert.is(devices.keys.lonePad, 1);
  }
});

test('two people may press together, and two pads that were taken for one are parted again', () => {
  const { hold, devices } = withPads(4, 5);
  const tap = (button, ...pads) => {
    const downs = pads.flatMap((pad) => hold(pad, button));
    for (const pad of pads) hold(pad, button, false);
    range(20).forEach(() => devices.tick());
    return downs;
  };
  assert.equal(tap('a', 4, 5), ['keyDown Pad1:a']);
  devices.handling = { isShared: true };
  assert.equal(tap('dpadUp', 4), ['keyDown Pad1:dpadUp']);
  assert.equal(tap('dpadUp', 4, 5), ['keyDown Pad1:dpadUp', 'keyDown Pad2:dpadUp']);
});

test("the caps have the names of each player's own pad", () => {
  const capsOn = (make) => {
    const devices = new Devices({});
    devices.read({ type: 'padAdded', pad: 0, make });
    devices.read({ type: 'padButton', pad: 0, button: 'a', isDown: true });
    return ['confirm', 'hint', 'redo', 'next', 'pause']
      .map((name) => devices.keys.cap(name))
      .join(' ');
  };
  assert.equal(['xbox', 'playstation', 'nintendo'].map(capsOn), [
    'A Y RT RB Start',
    'Cross Triangle R2 R1 Options',
    'A Y ZR R Plus',
  ]);
});

test.run();
