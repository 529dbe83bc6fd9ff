import { Rect } from '../../model/Rect.ts';
import { CONTROL_HEIGHT } from '../theme.ts';

/** The regions of a board game in play, and of its review. They have no header, so that the board has the room. */
export const PLAY = {
  board: new Rect(12, 10, 756, 656),
  toolbar: new Rect(12, 674, 756, CONTROL_HEIGHT),
  status: new Rect(12, 724, 1000, 36),
  stats: new Rect(780, 10, 232, 176),
  facts: new Rect(780, 196, 232, 132),
  message: new Rect(780, 338, 232, 380),
  /** The facts and the message together, for a card that needs both. */
  tall: new Rect(780, 196, 232, 522),
} as const;
