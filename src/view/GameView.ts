import type { EventOf, Game } from '../model/Game.ts';
import type { Point } from '../model/Point.ts';
import type { Rect } from '../model/Rect.ts';
import type { Painter } from './Painter.ts';
import type { Sound } from './sound/sounds.ts';

/** What a view needs besides a canvas. */
export interface Feedback {
  readonly isMotionReduced: boolean;
  /** `at` is where on the screen it happens. */
  play(sound: Sound, at?: Point, semitones?: number): void;
}

/** Shows a game, live or in a replay. It reads the game and never changes it. */
export interface GameView<G extends Game = Game> {
  /** How long a replay dwells on each command. */
  readonly ticksPerCommand: number;
  /** Whether an effect is still running. */
  readonly isMoving: boolean;
  /** Starts the sounds and effects for what has just happened. True if the still layer changed. */
  react(events: readonly EventOf<G>[], game: G): boolean;
  /** Drops all effects, after a jump to another position. */
  reset(): void;
  tick(): void;
  drawStill(painter: Painter, game: G): void;
  drawMoving(painter: Painter, game: G, blend: number): void;
  /** A small picture of the game, for the menus: of this setup, if one is given. */
  drawPreview(painter: Painter, area: Rect, setup?: Partial<G['setup']>): void;
}
