import type { Frame } from './render/Frame.ts';
import type { Viewport } from './Viewport.ts';

/** A window, as everything outside `view/sdl` knows it. */
export interface Display {
  /** A new object whenever the window's size changes. */
  readonly viewport: Viewport;
  /** The window's own pixels, if the next frame can be drawn straight on them. A new array whenever they have been lost. */
  readonly pixels?: Int32Array | undefined;
  isFullscreen: boolean;
  isResizable: boolean;
  /** While on, and while it has the focus, it also reports the pointer's moves beyond its edge. */
  followsPointerOutside: boolean;
  /** While off, no input method gets between the keys and the game. */
  takesText: boolean;
  /** The text on the system's clipboard. Setting it throws if the desktop refuses. */
  clipboard: string;
  /** Shakes a gamepad for a moment, if it can be shaken. */
  rumble(pad: number): void;
  setTitle(title: string): void;
  /** Shows a frame the size of the window. */
  present(frame: Frame): void;
}
