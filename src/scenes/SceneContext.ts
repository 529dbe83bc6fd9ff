import type { DoubleClickGuard } from '../input/DoubleClickGuard.ts';
import type { Input, PlayerNumber } from '../input/Input.ts';
import type { KeyBindings } from '../input/KeyBindings.ts';
import type { CustomKeys } from '../input/KeyMap.ts';
import type { Handling } from '../input/Pads.ts';
import type { FieldKind } from '../input/Typing.ts';
import type { Clock } from '../loop/Clock.ts';
import type { Job } from '../model/Job.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { Point } from '../model/Point.ts';
import type { Network } from '../net/Network.ts';
import type { Storage } from '../storage/Storage.ts';
import type { Display } from '../view/Display.ts';
import type { Feedback } from '../view/GameView.ts';
import type { GameInfo } from '../view/GameText.ts';
import type { Painter } from '../view/Painter.ts';
import type { Clipboard } from './Clipboard.ts';

/** From least to most: a screen's moving layer, its still layer, or so much that it is wiped in like a new screen. */
export const CHANGES = ['moving', 'still', 'wipe'] as const;
export type Change = (typeof CHANGES)[number];

/** The part of a screen that goes on while it is covered or minimised, or while a job runs. */
export interface Background {
  /** Whether it needs every tick on time. */
  readonly isUrgent: boolean;
  tick(): void;
  /** The frame's ticks are done. */
  endFrame?(): void;
  /** Its screen is gone for good. */
  close(): void;
}

/** A screen, as the director sees it. */
export interface Screen extends Handling {
  readonly info: GameInfo;
  /** Whether it needs a frame even though nothing has happened. */
  readonly isMoving: boolean;
  readonly background?: Background;
  /** The game on it, if there is one. */
  readonly playthrough?: Playthrough;
  /** Of the field that has the focus, if one has. */
  readonly fieldKind: FieldKind | undefined;
  /** Whether the next key is being chosen for a binding, and so means nothing else. */
  readonly isRebinding?: boolean;
  /** Whether it is the home screen. */
  readonly isHome: boolean;
  /** It has come to the front, with the pointer resting here. */
  enter(pointer: Point | undefined): void;
  /** It is being covered or closed. */
  leave(): void;
  handle(input: Input): void;
  tick(): void;
  /** The most that has changed since this was last asked. */
  takeChange(): Change | undefined;
  drawStill(painter: Painter): void;
  drawMoving(painter: Painter, blend: number): void;
}

/** The director, as a screen sees it. */
export interface SceneContext extends Feedback {
  readonly storage: Storage;
  readonly display: Pick<Display, 'isFullscreen' | 'isResizable'>;
  readonly clipboard: Clipboard;
  readonly doubleClicks: Pick<DoubleClickGuard, 'arm'>;
  readonly clock: Pick<Clock, 'now'>;
  readonly keys: KeyBindings;
  readonly network: Network;
  readonly front: Screen | undefined;
  /** The screen that `back` returns to. */
  readonly below: Screen | undefined;
  push(screen: Screen): void;
  replace(screen: Screen): void;
  /** Returns to the screen below, or quits if there is none. */
  back(): void;
  /** What Quit does in a game: it closes the arcade only if that was started for this game. */
  leaveGame(): void;
  notify(message: string): void;
  showHelp(): void;
  toggleSound(): void;
  toggleFullscreen(): void;
  rebind(controls: CustomKeys): void;
  /** Shakes the pad of a player, or of whoever plays alone. */
  rumble(player?: PlayerNumber): void;
  /** Runs a job a slice at a time, and hands on its result. Input waits until then. */
  run<Result>(job: Job<Result>, then?: (result: Result) => void): void;
  /** The seed for a new game. With `--seed`, the whole sequence repeats. */
  takeSeed(): number;
  now(): Date;
}
