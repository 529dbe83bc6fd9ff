import type { Action, PlayerNumber } from './Input.ts';
import { Pads } from './Pads.ts';

/** The keys of an action. The first that works on the player's keyboard is the one on screen. */
export interface Binding {
  readonly action: Action;
  /** Whose it is when two play. A player who is alone has them all. */
  readonly player?: PlayerNumber;
  /** Keys by what is printed on them, wherever the layout puts that. */
  readonly keys?: readonly string[];
  /** Keys by their place, so that WASD keeps its shape on AZERTY. These win over `keys`. */
  readonly places?: readonly string[];
  /** Whether holding the key presses it again and again. */
  readonly repeats?: boolean;
  readonly isPad?: boolean;
}

/** Each letter has a Ctrl form too, for the layouts that print it on one of the WASD places. */
const KEYBOARD: readonly Binding[] = [
  { action: 'up', player: 2, keys: ['UP', 'KP_8'], repeats: true },
  { action: 'down', player: 2, keys: ['DOWN', 'KP_2'], repeats: true },
  { action: 'left', player: 2, keys: ['LEFT', 'KP_4'], repeats: true },
  { action: 'right', player: 2, keys: ['RIGHT', 'KP_6'], repeats: true },
  { action: 'up', player: 1, places: ['W'], repeats: true },
  { action: 'down', player: 1, places: ['S'], repeats: true },
  { action: 'left', player: 1, places: ['A'], repeats: true },
  { action: 'right', player: 1, places: ['D'], repeats: true },
  { action: 'confirm', keys: ['RETURN', 'KP_ENTER', 'SPACE'] },
  { action: 'release', keys: ['SPACE'] },
  { action: 'release', player: 1, places: ['D', 'A'] },
  { action: 'release', player: 2, keys: ['LEFT', 'RIGHT', 'KP_4', 'KP_6'] },
  { action: 'back', keys: ['ESCAPE'] },
  { action: 'next', keys: ['TAB'], repeats: true },
  { action: 'previous', keys: ['Shift+TAB'], repeats: true },
  { action: 'pageUp', keys: ['PAGEUP', 'KP_9'], repeats: true },
  { action: 'pageDown', keys: ['PAGEDOWN', 'KP_3'], repeats: true },
  { action: 'erase', keys: ['BACKSPACE'], repeats: true },
  { action: 'pause', keys: ['P', 'Ctrl+P'] },
  { action: 'hint', keys: ['H', 'Ctrl+H'] },
  { action: 'undo', keys: ['U', 'Z', 'Ctrl+Z'], repeats: true },
  { action: 'redo', keys: ['Y', 'Ctrl+Y', 'Ctrl+Shift+Z'], repeats: true },
  { action: 'reset', keys: ['R', 'Ctrl+R'] },
  { action: 'retry', keys: ['T', 'Ctrl+T'] },
  { action: 'review', keys: ['V', 'Ctrl+V'] },
  { action: 'watch', keys: ['L', 'Ctrl+L'] },
  { action: 'copy', keys: ['C', 'Ctrl+C'] },
  { action: 'paste', keys: ['Ctrl+V'] },
  { action: 'edit', keys: ['E', 'Ctrl+E'] },
  { action: 'help', keys: ['F1', '?'] },
  { action: 'mute', keys: ['M', 'Ctrl+M'] },
  { action: 'fullscreen', keys: ['F11', 'Ctrl+Cmd+F', 'Alt+RETURN', 'Alt+KP_ENTER'] },
  { action: 'quit', keys: ['Ctrl+Q'] },
];

/** The buttons that do the same on every pad, whatever else is bound to them. */
const PAD_MENUS: Partial<Record<Action, readonly string[]>> = {
  up: ['dpadUp', 'leftStickUp'],
  down: ['dpadDown', 'leftStickDown'],
  left: ['dpadLeft', 'leftStickLeft'],
  right: ['dpadRight', 'leftStickRight'],
  confirm: ['a'],
  back: ['b'],
};

const PAD: typeof PAD_MENUS = {
  ...PAD_MENUS,
  release: ['a'],
  next: ['rightShoulder'],
  previous: ['leftShoulder'],
  pageUp: ['rightStickUp'],
  pageDown: ['rightStickDown'],
  pause: ['start'],
  help: ['back'],
  hint: ['y'],
  undo: ['x'],
  redo: ['rightTrigger'],
  retry: ['leftTrigger'],
  reset: ['rightStick'],
};

/** Every action once for each player's pad. */
function onPads(buttons: typeof PAD): Binding[] {
  const byAction = new Map(KEYBOARD.map((binding) => [binding.action, binding]));
  return ([1, 2] as const).flatMap((player) =>
    [...byAction.values()].map(({ action, repeats }) => {
      const places = buttons[action]?.map((button) => Pads.keyOf(player, button));
      return { action, player, places, repeats, isPad: true };
    }),
  );
}

export const DEFAULT_BINDINGS: readonly Binding[] = [...KEYBOARD, ...onPads(PAD)];

/** These always work, so that no choice of keys can lock a player out of the menus. */
export const FIXED_BINDINGS: readonly Binding[] = [
  { action: 'up', keys: ['UP'], repeats: true },
  { action: 'down', keys: ['DOWN'], repeats: true },
  { action: 'left', keys: ['LEFT'], repeats: true },
  { action: 'right', keys: ['RIGHT'], repeats: true },
  { action: 'confirm', keys: ['RETURN'] },
  { action: 'back', keys: ['ESCAPE'] },
  ...onPads(PAD_MENUS),
];

export const ACTIONS_IN_A_RALLY: readonly Action[] = [
  'up',
  'down',
  'release',
  'pause',
  'back',
  'help',
  'mute',
  'fullscreen',
  'quit',
];
