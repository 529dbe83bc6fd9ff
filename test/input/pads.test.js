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
  assert.equal(stick('leftStickX', 0.9), []);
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
    [hold(6, 'a'), hold(7, 'a'), hold(4, 'a')],
    [['keyDown Pad2:a'], ['keyDown Pad1:a'], []],
  );
});

test('caps follow the device last used, and each player their own while two play', () => {
  const { hold, devices } = withPads(4);
  const caps = () => ['pause', 'release:1', 'up:2', 'copy'].map((name) => devices.keys.cap(name));
  assert.equal(caps(), ['P', 'D', 'Up', 'C']);
  hold(4, 'x');
  assert.equal(caps(), ['Start', 'A', 'Up', undefined]);
  devices.isShared = true;
  const { keys } = devices;
  devices.read({ type: 'keyDown', key: 'UP' });
  assert.is(devices.keys, keys);
  assert.equal([devices.padsOf(1), devices.padsOf(2)], [[4], []]);
  devices.isShared = false;
  devices.read({ type: 'pointerDown', x: 1, y: 1 });
  assert.equal([caps(), devices.padsOf()], [['P', 'D', 'Up', 'C'], []]);
});

test.run();
