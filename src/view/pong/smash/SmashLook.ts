import type { Point } from '../../../model/Point.ts';
import type { Side } from '../../../model/pong/Court.ts';
import type { PongEvent } from '../../../model/pong/PongGame.ts';
import type { Rect } from '../../../model/Rect.ts';
import type { Painter } from '../../Painter.ts';
import type { Sound } from '../../sound/sounds.ts';

/** The colour of all that burns. */
export const HOT = '#ffb347';

/** How one smash lands. */
export interface Blow {
  readonly sound: Sound;
  readonly sparks: number;
  /** From 0, which kicks and trails like any hit, to 1. */
  readonly weight: number;
}

/** How one rule of the smash is seen and heard in a match. */
export interface SmashLook {
  readonly words: {
    /** Beside the button's key. */
    readonly hint: string;
    /** In the help. */
    readonly rule: string;
    /** Before a network match. */
    readonly brief: string;
  };
  drawCourt?(painter: Painter, court: Rect): void;
  /** Under a paddle. `isOwn` is whether somebody at this screen steers it. Gives the part that is left to draw as a plain paddle. */
  drawSide(painter: Painter, side: Side, paddle: Rect, isOwn: boolean): Rect;
  /** The places on the court from which a side's paddle throws sparks. */
  firesOf(side: Side): readonly Point[];
  blowOf(smash: PongEvent): Blow;
  /** The sound of the state that a side is in. It is played when it changes. */
  soundOf(side: Side): Sound | undefined;
}
