import type { Ball } from '../Ball.ts';
import { ComputerPlayer } from '../ComputerPlayer.ts';
import { Court, type Side } from '../Court.ts';

/** The drill's other paddle. It reads every ball rightly, until it is told to go the wrong way. */
export class Feeder extends ComputerPlayer {
  isFooled = false;

  constructor(side: Side) {
    super(side, 0, { reaction: 0.1, error: 0, daring: 0 });
  }

  protected override guess(ball: Ball): number {
    const y = this.arrivalOf(ball);
    if (!this.isFooled) return y;
    return y < Court.CENTRE.y ? Court.AREA.height : 0;
  }
}
