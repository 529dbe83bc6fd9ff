import { createRequire } from 'node:module';
import type * as Koffi from 'koffi';

/** SDL's `SDL_GameControllerButtonBind`: what a pad's control is on the raw joystick. */
interface Bind {
  readonly type: number;
  readonly index: number;
}

/** The few functions of SDL that the binding lacks, called directly. The game must also run without them. */
export class SdlCalls {
  private static readonly BOUND_TO_AXIS = 2;

  readonly startTextInput: () => void;
  readonly stopTextInput: () => void;
  private readonly loadGl: (path: null) => number;
  private readonly padOf: (id: number) => unknown;
  private readonly joystickOf: (id: number) => unknown;
  private readonly bindOf: (pad: unknown, axis: number) => Bind;
  private readonly readFirst: (joystick: unknown, axis: number, value: Int16Array) => number;

  private constructor(koffi: typeof Koffi, sdl: Koffi.LibraryHandle) {
    const bind = koffi.struct({ type: 'int', index: 'int', hatMask: 'int' });
    this.startTextInput = sdl.func('void SDL_StartTextInput()');
    this.stopTextInput = sdl.func('void SDL_StopTextInput()');
    this.loadGl = sdl.func('int SDL_GL_LoadLibrary(const char *)');
    this.padOf = sdl.func('void *SDL_GameControllerFromInstanceID(int)');
    this.joystickOf = sdl.func('void *SDL_JoystickFromInstanceID(int)');
    this.bindOf = sdl.func('SDL_GameControllerGetBindForAxis', bind, ['void *', 'int']);
    this.readFirst = sdl.func('int SDL_JoystickGetAxisInitialState(void *, int, int16_t *)');
  }

  /**
   * Reaches the copy of SDL that the addon has loaded. Windows finds a loaded library by its name, and
   * the other systems look for a function in the libraries that the addon depends on.
   */
  static open(addon: string): SdlCalls | undefined {
    try {
      const koffi = createRequire(import.meta.url)('koffi') as typeof Koffi;
      return new SdlCalls(koffi, koffi.load(process.platform === 'win32' ? 'SDL2.dll' : addon));
    } catch {
      return undefined;
    }
  }

  /** Gives whether the system has OpenGL. */
  loadOpenGl(): boolean {
    return this.loadGl(null) === 0;
  }

  /** Where the joystick's axis behind a pad's axis stood when the pad was opened, from -1 to 1. */
  firstAxisValue(pad: number, axis: number): number | undefined {
    const { type, index } = this.bindOf(this.padOf(pad), axis);
    const value = new Int16Array(1);
    const isKnown =
      type === SdlCalls.BOUND_TO_AXIS && this.readFirst(this.joystickOf(pad), index, value);
    return isKnown ? (value[0] as number) / 32_768 : undefined;
  }
}
