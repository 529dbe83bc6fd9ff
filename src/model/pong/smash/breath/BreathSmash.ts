import type { Ball } from '../../Ball.ts';
import { type Side, SIDES } from '../../Court.ts';
import type { Extra, Table } from '../../Extra.ts';
import type { PaddleCommand } from '../../Paddle.ts';
import type { Shot } from '../../Player.ts';
import type { Tuning } from '../../PongSetup.ts';
import { Stance, type StanceState } from './Stance.ts';

/** The smash that is wound up by holding the button, and rationed by breath. */
export class BreathSmash implements Extra {
  readonly isButtonHeld = true;
  readonly stances = { left: new Stance(), right: new Stance() } as const;

  constructor(private readonly tuning: Tuning) {}

  pace(side: Side, command: PaddleCommand, { players }: Table): number {
    this.stances[side].obey(command, players[side].paddle.y);
    return this.stances[side].pace;
  }

  /** A planted paddle places the ball, and does not catch it. */
  shape<Kind extends string>(shot: Shot<Kind>, ball: Ball): Shot<Kind | 'smash'> {
    const stance = this.stances[ball.heading];
    const { topSpeed, serveSpeed } = this.tuning;
    const { isWoundUp, plantedTicks } = stance;
    const slope = plantedTicks > 0 ? stance.slopeFrom(ball.position.y) : shot.slope;
    stance.hit(ball.position.y, ball.speed > topSpeed);
    if (isWoundUp) return { type: 'smash', slope, speed: Stance.POWER * topSpeed };
    if (plantedTicks === 0 && shot.type !== 'hit') return shot;
    // The shot that takes a player's last breath is a slow one, which gives the other side time to wind up.
    return { type: 'hit', slope, speed: stance.isWinded ? serveSpeed : shot.speed };
  }

  scored(): void {
    for (const side of SIDES) this.stances[side].rest();
  }

  saveSide(side: Side): { stance: StanceState } {
    return { stance: this.stances[side].save() };
  }

  restoreSide(side: Side, { stance }: { stance: StanceState }): void {
    this.stances[side].restore(stance);
  }
}
