import type { Sdl } from '@kmamal/sdl';
import type { WindowInput } from '../../input/Input.ts';
import type { SdlLibrary } from './setup/SdlLoader.ts';

/** Turns a window's key events into ours. */
export class SdlKeyboard {
  private readonly places: ReadonlyMap<number, string>;

  constructor(sdl: SdlLibrary) {
    this.places = new Map(
      Object.entries(sdl.keyboard.SCANCODE).map(([name, code]) => [code, name]),
    );
  }

  listen(window: Sdl.Video.Window, queue: (event: WindowInput) => void): void {
    window.on('keyDown', ({ scancode, key: label, repeat, ctrl, shift, alt, super: command }) => {
      queue({
        type: 'keyDown',
        key: this.places.get(scancode) ?? '',
        label,
        isRepeat: Boolean(repeat),
        ctrl: Boolean(ctrl || command),
        shift: Boolean(shift),
        alt: Boolean(alt),
      });
    });
    window.on('keyUp', ({ scancode }) =>
      queue({ type: 'keyUp', key: this.places.get(scancode) ?? '' }),
    );
    window.on('textInput', ({ text }) => queue({ type: 'text', text }));
  }
}
