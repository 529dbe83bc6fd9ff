import type { WindowInput } from '../input/Input.ts';

/** SDL's names for the keys whose names in a browser differ by more than a prefix. */
const PLACES: Readonly<Partial<Record<string, string>>> = {
  Enter: 'RETURN',
  BracketLeft: 'LEFTBRACKET',
  BracketRight: 'RIGHTBRACKET',
  Quote: 'APOSTROPHE',
  Equal: 'EQUALS',
  Backquote: 'GRAVE',
};

/** Turns the browser's key events into ours, and leaves the browser's own keys alone. */
export class PageKeyboard {
  takesText = false;
  /** A browser tells what is printed on a key only when it is pressed. */
  private layout: Readonly<Record<string, string>> = {};

  constructor(private readonly queue: (event: WindowInput) => void) {
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('keyup', ({ code, key }) =>
      queue({ type: 'keyUp', key: PageKeyboard.placeOf(code || key) }),
    );
  }

  private press(event: KeyboardEvent): void {
    const {
      key: label,
      repeat: isRepeat,
      ctrlKey: ctrl,
      metaKey: command,
      shiftKey: shift,
      altKey: alt,
    } = event;
    if (event.isComposing) return;
    // The keys of a keyboard on the screen have no place.
    const key = PageKeyboard.placeOf(event.code || label);
    const isTyped =
      Array.from(label).length === 1 && !command && (!ctrl || event.getModifierState('AltGraph'));
    if (!(isTyped && this.takesText) && !this.isOurs(event)) return;
    event.preventDefault();
    if (/^\p{L}$/u.test(label) && !alt && label.toUpperCase() !== (this.layout[key] ?? key)) {
      this.layout = { ...this.layout, [key]: label.toUpperCase() };
      this.queue({ type: 'layout', layout: this.layout });
    }
    const isDigit = key.startsWith('KP_') && /^\d$/.test(label);
    this.queue({ type: 'keyDown', key, isRepeat, isDigit, ctrl, command, shift, alt });
    if (isTyped && this.takesText) this.queue({ type: 'text', text: label });
  }

  /** Of the chords, the game has only those that edit. Paste comes as an event of its own, with its text. */
  private isOurs({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (/^F\d+$/.test(key)) return key === 'F1';
    if (altKey) return key === 'Enter';
    const edits = this.takesText ? /^([acxyz]|Arrow(Left|Right)|Backspace|Delete)$/i : /^[cyz]$/i;
    return ctrlKey || metaKey
      ? edits.test(key)
      : !/^(Browser|Audio|Media|Dead|Process|Unidentified)/.test(key);
  }

  private static placeOf(code: string): string {
    const plain = code.replace(/^(Key|Digit|Arrow)/, '').replace(/^Numpad/, 'KP_');
    return PLACES[code] ?? plain.toUpperCase();
  }
}
