import type { Action, ActionInput, KeyPress, WindowInput } from './Input.ts';

type Table = Readonly<Partial<Record<string, Action>>>;

const BY_PLACE: Table = {
  W: 'up',
  A: 'left',
  S: 'down',
  D: 'right',
  UP: 'up',
  LEFT: 'left',
  DOWN: 'down',
  RIGHT: 'right',
  RETURN: 'confirm',
  KP_ENTER: 'confirm',
  SPACE: 'confirm',
  ESCAPE: 'back',
  BACKSPACE: 'erase',
  F1: 'help',
  F11: 'fullscreen',
};
const BY_LETTER: Table = {
  P: 'pause',
  H: 'hint',
  U: 'undo',
  Y: 'redo',
  R: 'reset',
  T: 'retry',
  V: 'review',
  L: 'watch',
  M: 'mute',
};
const WITH_CTRL: Table = { Z: 'undo', Y: 'redo', R: 'reset', Q: 'quit' };
const REPEATING: readonly Action[] = [
  'up',
  'down',
  'left',
  'right',
  'next',
  'previous',
  'undo',
  'redo',
  'erase',
];

/**
 * Turns keys into actions. Movement goes by a key's place, so that it keeps its shape on AZERTY.
 * Shortcuts go by the letter on the key, or by place on a layout without Latin letters.
 */
export class KeyBindings {
  translate(input: WindowInput): ActionInput | undefined {
    if (input.type === 'text' && input.text === '?')
      return { type: 'action', action: 'help', isRepeat: false };
    if (input.type !== 'keyDown' || input.alt) return undefined;
    const action = this.actionOf(input);
    const isRepeat = input.isRepeat ?? false;
    return action && (!isRepeat || REPEATING.includes(action))
      ? { type: 'action', action, isRepeat }
      : undefined;
  }

  private actionOf({ key, label, ctrl, shift }: KeyPress): Action | undefined {
    const letter = label && /^[ -~]$/.test(label) ? label.toUpperCase() : key;
    if (ctrl) return shift && letter === 'Z' ? 'redo' : WITH_CTRL[letter];
    if (key === 'TAB') return shift ? 'previous' : 'next';
    return BY_PLACE[key] ?? BY_LETTER[letter];
  }
}
