import type { Display } from '../../view/Display.ts';
import type { Notices } from '../../view/widgets/Notices.ts';

/** The system's clipboard, with a notice where the desktop refuses it. */
export class Clipboard {
  constructor(
    private readonly display: Pick<Display, 'clipboard' | 'askForClipboard'>,
    private readonly notices: Notices,
  ) {}

  get(): string {
    return this.display.clipboard;
  }

  /** Where the clipboard has to be asked for, its text comes later as a drop, and `use` is not called. */
  take(use: (text: string) => void): void {
    if (this.display.askForClipboard) this.display.askForClipboard();
    else use(this.get());
  }

  /** `message` is shown if it works. */
  set(text: string, message?: string): void {
    try {
      this.display.clipboard = text;
      if (message) this.notices.flash(message);
    } catch {
      this.notices.flash(`The clipboard could not be written. It would have held: ${text}`);
    }
  }
}
