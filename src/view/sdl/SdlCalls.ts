import { createRequire } from 'node:module';
import type * as Koffi from 'koffi';
import type { Rect } from '../../model/Rect.ts';

/** SDL's `SDL_GameControllerButtonBind`: what a pad's control is on the raw joystick. */
interface Bind {
  readonly type: number;
  readonly index: number;
}

/** The start of SDL's `SDL_Surface`. */
type Surface = Record<'w' | 'h' | 'pitch', number> & Record<'format' | 'pixels', bigint>;

/** The few functions of SDL that the binding lacks, called directly. The game must also run without them. */
export class SdlCalls {
  private static readonly BOUND_TO_AXIS = 2;
  /** `SDL_PIXELFORMAT_RGB888`. */
  private static readonly FRAME_FORMAT = 0x16161804;

  readonly startTextInput: () => void;
  readonly stopTextInput: () => void;
  private readonly loadGl: (path: null) => number;
  private readonly padOf: (id: number) => unknown;
  private readonly joystickOf: (id: number) => unknown;
  private readonly bindOf: (pad: unknown, axis: number) => Bind;
  private readonly readFirst: (joystick: unknown, axis: number, value: Int16Array) => number;

  private readonly lockAudio: (device: number) => void;
  private readonly unlockAudio: (device: number) => void;
  private readonly initAudio: (driver: string) => number;
  private readonly clearError: () => void;

  private readonly windowOf: (id: number) => unknown;
  private readonly getSurface: (window: unknown) => unknown;
  private readonly updateRects: (window: unknown, rects: Int32Array, count: number) => number;
  private readonly surfaceType: ReturnType<typeof Koffi.struct>;

  private constructor(
    private readonly koffi: typeof Koffi,
    sdl: Koffi.LibraryHandle,
  ) {
    this.surfaceType = koffi.struct({
      flags: 'uint32',
      format: 'void *',
      w: 'int',
      h: 'int',
      pitch: 'int',
      pixels: 'void *',
    });
    this.windowOf = sdl.func('void *SDL_GetWindowFromID(uint32_t)');
    this.getSurface = sdl.func('void *SDL_GetWindowSurface(void *)');
    this.updateRects = sdl.func('int SDL_UpdateWindowSurfaceRects(void *, const int *, int)');
    const bind = koffi.struct({ type: 'int', index: 'int', hatMask: 'int' });
    this.startTextInput = sdl.func('void SDL_StartTextInput()');
    this.stopTextInput = sdl.func('void SDL_StopTextInput()');
    this.loadGl = sdl.func('int SDL_GL_LoadLibrary(const char *)');
    this.padOf = sdl.func('void *SDL_GameControllerFromInstanceID(int)');
    this.joystickOf = sdl.func('void *SDL_JoystickFromInstanceID(int)');
    this.bindOf = sdl.func('SDL_GameControllerGetBindForAxis', bind, ['void *', 'int']);
    this.readFirst = sdl.func('int SDL_JoystickGetAxisInitialState(void *, int, int16_t *)');
    this.lockAudio = sdl.func('void SDL_LockAudioDevice(uint32_t)');
    this.unlockAudio = sdl.func('void SDL_UnlockAudioDevice(uint32_t)');
    this.initAudio = sdl.func('int SDL_AudioInit(const char *)');
    this.clearError = sdl.func('void SDL_ClearError()');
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

  /** The address of a window's own pixels, if SDL keeps them in this size and in the same form as a frame's. */
  surfaceOf(windowId: number, width: number, height: number): bigint | undefined {
    const { koffi } = this;
    const pointer = this.getSurface(this.windowOf(windowId));
    if (!pointer) return undefined;
    const { format, w, h, pitch, pixels } = koffi.decode(pointer, this.surfaceType) as Surface;
    const isLikeFrame = koffi.decode(format, 'uint32') === SdlCalls.FRAME_FORMAT;
    return isLikeFrame && w === width && h === height && pitch === 4 * width ? pixels : undefined;
  }

  /** V8 counts each such array as new memory, and collects garbage to match, so keep it. */
  pixelsAt(address: bigint, count: number): Int32Array {
    return new Int32Array(this.koffi.view(address, 4 * count));
  }

  /** Shows these parts of the window's surface. Gives whether that worked. */
  showSurface(windowId: number, rects: readonly Rect[]): boolean {
    const numbers = new Int32Array(4 * rects.length);
    rects.forEach(({ left, top, width, height }, index) =>
      numbers.set([left, top, width, height], 4 * index),
    );
    return this.updateRects(this.windowOf(windowId), numbers, rects.length) === 0;
  }

  /** SDL's sound thread takes nothing from the device's queue until `change` is done. */
  withAudioLocked(device: number, change: () => void): void {
    this.lockAudio(device);
    try {
      change();
    } finally {
      this.unlockAudio(device);
    }
  }

  /** Ends the sound driver and starts it again. Every device must be closed. Gives whether it started. */
  restartAudio(driver: string): boolean {
    const hasStarted = this.initAudio(driver) === 0;
    // The binding takes an error that is left over for one of its own.
    this.clearError();
    return hasStarted;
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
