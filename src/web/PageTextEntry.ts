import type { WindowInput } from '../input/Input.ts';
import type { Point } from '../model/Point.ts';
import type { Rect } from '../model/Rect.ts';
import { charactersOf } from '../model/text.ts';

/** An unseen input element. It brings up a phone's keyboard, and takes what that or an input method writes. */
export class PageTextEntry {
  /** It is never empty, so that an erasure always shows. */
  private static readonly FILLER = ' ';

  /** The text fields on the screen, in the picture's units. */
  areas: readonly Rect[] = [];
  private readonly element = document.getElementById('entry') as HTMLInputElement;
  private isOn = false;
  private written = '';

  constructor(private readonly queue: (event: WindowInput) => void) {
    this.element.addEventListener('input', (event) => this.follow(event));
    for (const type of ['focus', 'compositionend'])
      this.element.addEventListener(type, () => this.empty());
    // Otherwise the press would take the focus away again.
    addEventListener('mousedown', (event) => {
      if (document.activeElement === this.element) event.preventDefault();
    });
  }

  /** Follows the focus of the game's own fields. */
  turn(isOn: boolean): void {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    if (isOn) this.element.focus();
    else this.element.blur();
  }

  /** Called within the gesture. The element goes to the finger, so that the browser keeps that place clear of the keyboard. */
  tap(at: Point, { clientY }: PointerEvent): void {
    this.element.blur();
    if (!this.areas.some((area) => area.contains(at))) return;
    this.element.style.top = `${clientY}px`;
    this.element.focus();
  }

  /** A keyboard may rewrite a whole word, so what has changed is erased and typed again. */
  private follow({ isComposing, inputType }: InputEvent): void {
    const [before, after] = [charactersOf(this.written), charactersOf(this.element.value)];
    const changed = before.findIndex((character, index) => character !== after[index]);
    const kept = changed < 0 ? before.length : changed;
    // The page has taken a paste already.
    if (this.isOn && inputType !== 'insertFromPaste') {
      for (let count = before.length; count > kept; count--) {
        this.queue({ type: 'keyDown', key: 'BACKSPACE' });
        this.queue({ type: 'keyUp', key: 'BACKSPACE' });
      }
      if (kept < after.length) this.queue({ type: 'text', text: after.slice(kept).join('') });
    }
    this.written = this.element.value;
    if (!isComposing) this.empty();
  }

  private empty(): void {
    this.written = this.element.value = PageTextEntry.FILLER;
    this.element.setSelectionRange(1, 1);
  }
}
