import type { Action, EditInput, FieldKind, Input, KeyPress, WindowInput } from './Input.ts';
import type { KeyBindings } from './KeyBindings.ts';
import { Pads } from './Pads.ts';

/** Reads the keyboard with regard to a field that has the focus, where keys type and edit and are no shortcuts. */
export class Typing {
  private static readonly EDITS: Partial<Record<string, EditInput['edit']>> = {
    LEFT: 'left',
    RIGHT: 'right',
    HOME: 'home',
    END: 'end',
    BACKSPACE: 'erase',
    DELETE: 'delete',
    KP_4: 'left',
    KP_6: 'right',
    KP_7: 'home',
    KP_1: 'end',
    'Ctrl+A': 'selectAll',
    'Ctrl+C': 'copy',
    'Ctrl+X': 'cut',
    'Ctrl+V': 'paste',
    'Shift+INSERT': 'paste',
    'Cmd+LEFT': 'home',
    'Cmd+RIGHT': 'end',
  };
  /** The ways out of a field, whatever the player has bound. */
  private static readonly EXITS: Partial<Record<string, Action>> = {
    RETURN: 'confirm',
    KP_ENTER: 'confirm',
    ESCAPE: 'back',
    TAB: 'next',
    'Shift+TAB': 'previous',
    UP: 'up',
    DOWN: 'down',
  };
  /** These still work, by a function key or a chord that no field has a use for. */
  private static readonly OF_THE_WINDOW: readonly Action[] = ['help', 'fullscreen', 'quit'];

  constructor(
    private readonly keys: KeyBindings,
    private readonly field: FieldKind | undefined,
  ) {}

  /** The event, followed by all that it stands for. */
  read(event: WindowInput): Input[] {
    if (event.type === 'text') return this.field === 'text' ? [event] : [];
    if (event.type !== 'keyDown' || Pads.ownerOf(event.key))
      return [event, ...this.keys.translate(event)];
    return [event, ...(this.field === 'text' ? this.inText(event) : this.elsewhere(event))];
  }

  /** The system's text input is off here, so a number's characters come from the keys. */
  private elsewhere(press: KeyPress): Input[] {
    const { key, ctrl, command, alt, shift, isDigit } = press;
    const label = this.keys.map.labelOf(key);
    if (this.field === 'number' && label === 'BACKSPACE')
      return [{ type: 'action', action: 'erase', key }];
    const actions = this.keys.translate(press);
    // The top row goes by place, since French keyboards have its digits on Shift.
    const digit = /^\d$/.test(key) || isDigit ? key.at(-1) : undefined;
    const text = digit ?? (/^[.,-]$/.test(label) ? label : undefined);
    if (!text || [ctrl, command, alt, shift && actions.length > 0].includes(true)) return actions;
    return [...actions.map((one) => ({ ...one, isDigit: true })), { type: 'text', text }];
  }

  private inText(press: KeyPress): Input[] {
    const { key, ctrl = false, alt = false, shift = false, isRepeat, isDigit } = press;
    const label = this.keys.map.labelOf(key);
    const chord = this.keys.chordOf(press).slice(0, -key.length) + label;
    const action = Typing.EXITS[chord];
    if (action) return isRepeat ? [] : [{ type: 'action', action, key }];
    const edit = [chord, chord.replace('Shift+', ''), label]
      .map((name) => Typing.EDITS[name])
      .find(Boolean);
    if (edit && !isDigit)
      return [{ type: 'edit', edit, isByWord: ctrl || alt, isSelecting: shift }];
    if (!/^(F\d+|(Ctrl|Cmd)\+(?!Alt).+|Alt\+RETURN)$/.test(chord)) return [];
    return this.keys.translate(press).filter((one) => Typing.OF_THE_WINDOW.includes(one.action));
  }
}
