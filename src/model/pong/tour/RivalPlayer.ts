import { clamp } from '../../numbers.ts';
import type { Ball } from '../Ball.ts';
import { type Adviser, ComputerPlayer } from '../ComputerPlayer.ts';
import type { Sight } from '../Match.ts';
import { Court, type Side } from '../Court.ts';
import { Paddle, type PaddleCommand } from '../Paddle.ts';
import type { Style } from './rivals.ts';
import { ShotPicker } from './ShotPicker.ts';

/** The computer with a rival's habits. It sees and moves as the ordinary one does. */
export class RivalPlayer extends ComputerPlayer {
  /** This close, anyone can see where the ball will be. What is left is to get there. */
  private static readonly LAST_LOOK_SECONDS = 0.06;

  constructor(
    side: Side,
    seed: number,
    private readonly style: Style,
    adviser?: Adviser,
  ) {
    super(side, seed, style, adviser);
  }

  protected override steer(sight: Sight): PaddleCommand {
    const command = super.steer(sight);
    const { watched: ball, plan } = this;
    const { wakesAt = Infinity, sweep } = this.style;
    if (!ball) return command;
    if (-ball.depthAt(ball.position) > wakesAt) return { ...command, aim: Court.CENTRE.y };
    if (sweep !== undefined && ball.secondsToPaddle < sweep) return { ...command, aim: 'down' };
    const isLastLook = ball.secondsToPaddle < RivalPlayer.LAST_LOOK_SECONDS;
    if (!isLastLook || plan.slope === undefined || plan.ticksToReact > 0) return command;
    return { ...command, aim: sight.players[this.side].placeFor(this.arrivalOf(ball), plan.slope) };
  }

  protected override guess(ball: Ball, sight: Sight): number {
    const { shot, sweep = 0 } = this.style;
    const y = super.guess(ball, sight);
    const slope = shot && new ShotPicker(sight, this.side, this.arrivalOf(ball)).slopeFor(shot);
    this.plan.slope = slope;
    return sight.players[this.side].placeFor(y, slope ?? 0) - sweep * Paddle.SPEED;
  }

  protected override restingPlace(paddle: Paddle): number {
    return this.style.staysPut ? paddle.y : super.restingPlace(paddle);
  }

  protected override arrivalOf(ball: Ball): number {
    if (!this.style.isWallBlind) return super.arrivalOf(ball);
    const y = ball.position.y - ball.slope * ball.depthAt(ball.position);
    return clamp(y, 0, Court.AREA.height);
  }
}
