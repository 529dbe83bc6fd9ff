import { Random } from '../../../src/model/Random.ts';

const KEYS =
  'UP DOWN LEFT RIGHT UP DOWN LEFT RIGHT W A S D RETURN RETURN RETURN SPACE TAB TAB P H H U Y R T V V L L C E F M F1 F11 BACKSPACE ESCAPE'.split(
    ' ',
  );
const BUTTONS =
  'dpadUp dpadDown dpadLeft dpadRight dpadUp dpadDown a a a b x y start back leftShoulder rightShoulder leftStick rightStick'.split(
    ' ',
  );
const AXES = ['leftStickX', 'leftStickY', 'rightStickX', 'leftTrigger', 'rightTrigger'];
const SIZES = [
  [1, 1],
  [2, 300],
  [64, 48],
  [160, 90],
  [320, 240],
  [640, 480],
  [1024, 768],
  [1300, 800],
];

/** Makes up random things that a user might do, from a seed. Points are in the picture's units. */
export class Monkey {
  constructor(seed) {
    this.random = new Random(seed, 'monkey');
  }

  next() {
    const { random } = this;
    const point = () => ({ x: random.whole(-20, 1044), y: random.whole(-20, 788) });
    const roll = random.between(0, 100);
    const pad = random.whole(0, 2);
    if (roll < 1) return { kind: random.pick(['plug', 'plug', 'unplug']), pad };
    if (roll < 10) return { kind: 'button', pad, button: random.pick(BUTTONS) };
    if (roll < 12)
      return {
        kind: 'axis',
        pad,
        axis: random.pick(AXES),
        value: random.pick([-1, 0, 0, 0, 0.3, 1]),
      };
    if (roll < 50) return { kind: 'tap', key: random.pick(KEYS) };
    if (roll < 54)
      return { kind: random.pick(['hold', 'release']), key: random.pick(KEYS.slice(0, 12)) };
    if (roll < 57) return { kind: 'type', text: random.pick([...'0123456789x']) };
    if (roll < 80) return { kind: 'click', at: point() };
    if (roll < 85) return { kind: 'drag', at: point(), to: point() };
    if (roll < 95) return { kind: 'move', at: point() };
    if (roll < 96) return { kind: 'resize', size: random.pick(SIZES) };
    if (roll < 98) return { kind: random.pick(['refocus', 'minimise']) };
    return { kind: 'wait', ticks: random.pick([30, 200, 6000]) };
  }
}
