import type { Rect } from '../model/Rect.ts';

/** How hard a pad's two motors shake, and for how long. */
export const RUMBLE = { low: 0.35, high: 0.6, milliseconds: 70 } as const;

/** A window or a page, as scenes know it. What a platform leaves out, the menus do not offer. */
export interface Display {
  isFullscreen: boolean;
  /** Undefined where its size is not the game's to decide. */
  isResizable?: boolean;
  /** A page cannot. */
  readonly cannotQuit?: boolean;
  /** Whether an export is handed to a browser, which alone knows where it goes. */
  readonly downloads?: boolean;
  /** While on, and while it has the focus, it also reports the pointer's moves beyond its edge. */
  followsPointerOutside: boolean;
  /** While off, no input method gets between the keys and the game. */
  takesText: boolean;
  /** A keyboard on the screen comes up only during a tap, so the places of the text fields are told beforehand. */
  offerKeyboardAt?(areas: readonly Rect[]): void;
  /** The text on the system's clipboard, as far as that is known. Setting it throws if the desktop refuses. */
  clipboard: string;
  /** For where the clipboard has to be asked for. Its text comes later, as a drop. */
  askForClipboard?(): void;
  /** Lets the player choose a file, which comes as a drop. */
  pickFile?(): void;
  /** A link that opens the board with this code, if there can be one. */
  linkTo?(code: string): string | undefined;
  /** Shakes a gamepad for a moment, if it can be shaken. */
  rumble(pad: number): void;
  setTitle(title: string): void;
}
