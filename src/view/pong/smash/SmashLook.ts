import type { Side } from '../../../model/pong/Court.ts';
import type { Rect } from '../../../model/Rect.ts';
import type { Painter } from '../../Painter.ts';
import type { SoundName } from '../../sound/sounds.ts';

/** How one rule of the smash is seen and heard in a match. */
export interface SmashLook {
  readonly words: {
    /** Beside the button's key. */
    readonly hint: string;
    /** Before a network match. */
    readonly brief: string;
    readonly lesson: (button: string) => string;
    readonly tips: readonly (readonly [heading: string, text: string])[];
  };
  drawCourt(painter: Painter, court: Rect): void;
  /** Under a paddle. `isOwn` is whether somebody at this screen steers it. */
  drawSide(painter: Painter, side: Side, paddle: Rect, isOwn: boolean): void;
  /** The sound of the state that a side is in. It is played when it changes. */
  soundOf(side: Side): SoundName | undefined;
}
