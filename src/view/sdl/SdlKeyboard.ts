import { EventEmitter } from 'node:events';
import type { Sdl } from '@kmamal/sdl';
import type { Layout, WindowInput } from '../../input/Input.ts';
import type { SdlLibrary } from './SdlLoader.ts';

/** Turns a window's key events into ours, and reports the layout whenever it changes. */
export class SdlKeyboard {
  private readonly isMac = process.platform === 'darwin';
  private readonly places: ReadonlyMap<number, string>;

  constructor(private readonly sdl: SdlLibrary) {
    this.places = new Map(
      Object.entries(sdl.keyboard.SCANCODE).map(([name, code]) => [code, name]),
    );
  }

  listen(window: Sdl.Video.Window, queue: (event: WindowInput) => void): void {
    window.on('keyDown', (event) => {
      const key = this.places.get(event.scancode) ?? '';
      const [ctrl, command, shift] = [event.ctrl, event.super, event.shift].map(Boolean);
      const alt = [event.alt, event.altgr].some(Boolean);
      // Every chord with the Windows key is the desktop's.
      if (command && !this.isMac) return;
      // Shift reverses Num Lock, which a Mac does not have.
      const isDigit = /^KP_\d$/.test(key) && (this.isMac || Boolean(event.numlock) !== shift);
      queue({
        type: 'keyDown',
        key,
        isRepeat: Boolean(event.repeat),
        isDigit,
        ctrl,
        command,
        shift,
        alt,
      });
    });
    window.on('keyUp', ({ scancode }) =>
      queue({ type: 'keyUp', key: this.places.get(scancode) ?? '' }),
    );
    window.on('textInput', ({ text }) => queue({ type: 'text', text }));

    const reportLayout = (): void => queue({ type: 'layout', layout: this.layout() });
    // As on the window, a listener would otherwise turn the binding's fast polling on.
    if (this.sdl.keyboard instanceof EventEmitter)
      this.sdl.keyboard.removeAllListeners('newListener');
    this.sdl.keyboard.on('keymapChange', reportLayout);
    reportLayout();
  }

  private layout(): Layout {
    // macOS keeps F11 for itself.
    const layout: Record<string, string> = this.isMac ? { F11: '' } : {};
    for (const [code, place] of this.places) {
      const label = this.sdl.keyboard.getKey(code)?.toUpperCase() ?? '';
      if (label !== place && !place.startsWith('KP_')) layout[place] = label;
    }
    return layout;
  }
}
