import type { PadMake } from './Input.ts';

type Caps = Partial<Record<string, string>>;

const XBOX: Caps = {
  a: 'A',
  b: 'B',
  x: 'X',
  y: 'Y',
  back: 'Select',
  start: 'Start',
  guide: 'Home',
  leftShoulder: 'LB',
  rightShoulder: 'RB',
  leftTrigger: 'LT',
  rightTrigger: 'RT',
  leftStick: 'L3',
  rightStick: 'R3',
  dpadUp: 'Up',
  dpadDown: 'Down',
  dpadLeft: 'Left',
  dpadRight: 'Right',
  leftStickUp: 'L up',
  leftStickDown: 'L down',
  leftStickLeft: 'L left',
  leftStickRight: 'L right',
  rightStickUp: 'R up',
  rightStickDown: 'R down',
  rightStickLeft: 'R left',
  rightStickRight: 'R right',
};

/**
 * What is printed on each button, by SDL's name for it. SDL names a Nintendo pad's A, B, X and Y by their
 * letters, so A is the right one there, and any other pad's by their places on an Xbox pad.
 */
export const PAD_CAPS: Record<PadMake, Caps> = {
  xbox: XBOX,
  playstation: {
    ...XBOX,
    a: 'Cross',
    b: 'Circle',
    x: 'Square',
    y: 'Triangle',
    back: 'Share',
    start: 'Options',
    guide: 'PS',
    leftShoulder: 'L1',
    rightShoulder: 'R1',
    leftTrigger: 'L2',
    rightTrigger: 'R2',
  },
  nintendo: {
    ...XBOX,
    back: 'Minus',
    start: 'Plus',
    leftShoulder: 'L',
    rightShoulder: 'R',
    leftTrigger: 'ZL',
    rightTrigger: 'ZR',
    leftStick: 'L click',
    rightStick: 'R click',
  },
};
