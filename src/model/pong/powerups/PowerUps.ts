import type { Point } from '../../Point.ts';
import { Ball } from '../Ball.ts';
import { type Side, SIDES } from '../Court.ts';
import type { Extra, Table } from '../Extra.ts';
import type { Sight } from '../Match.ts';
import type { PaddleCommand } from '../Paddle.ts';
import { Player, type Shot } from '../Player.ts';
import type { Pickup, PickupKind, Pickups, PickupsState } from './Pickups.ts';
import { type Power, Powers, type PowersState } from './Powers.ts';

export type PowerUpEvent = Readonly<
  { at: Point; side: Side } & ({ type: 'released' | 'net' } | { type: 'pickup'; kind: PickupKind })
>;

/** Hold, net, big paddle and multi-ball. A pickup goes to whoever last hit the ball that touches it. */
export class PowerUps implements Extra {
  private static readonly MAX_BALLS = 3;

  readonly powers = { left: new Powers(), right: new Powers() } as const;

  /** Unless it `isOn`, no pickup ever appears. */
  constructor(
    readonly pickups: Pickups,
    private readonly isOn: boolean,
  ) {}

  steered(side: Side, { button }: PaddleCommand, { players }: Table): PowerUpEvent | undefined {
    const ball = this.powers[side].carry(players[side], button);
    return ball && { type: 'released', at: ball.position, side };
  }

  age(): void {
    if (!this.isOn) return;
    this.pickups.age();
    for (const side of SIDES) this.powers[side].age();
  }

  lengthOf(side: Side, length: number): number {
    return this.powers[side].ticksLeft('big') > 0 ? 2 * length : length;
  }

  missed(ball: Ball): PowerUpEvent | undefined {
    const side = ball.heading;
    return this.powers[side].saveWithNet(ball)
      ? { type: 'net', at: ball.position, side }
      : undefined;
  }

  /** A caught ball takes no spin. */
  shape<Kind extends string>(
    shot: Shot<Kind>,
    ball: Ball,
    { players }: Table,
  ): Shot<Kind | 'caught'> {
    if (!this.powers[ball.heading].canCatch) return shot;
    const slope = players[ball.heading].offsetOf(ball) * Player.END_SLOPE;
    return { type: 'caught', slope, speed: shot.speed };
  }

  returned(side: Side, { type }: Shot, ball: Ball, { players }: Table): void {
    if (type === 'caught') this.powers[side].catch(ball, players[side]);
  }

  moved(ball: Ball, table: Table): PowerUpEvent | undefined {
    const side = ball.lastHitBy;
    const pickup = side && this.pickups.collect(ball);
    if (!pickup) return undefined;
    if (pickup.kind !== 'multi') {
      this.powers[side].grant(pickup.kind);
      table.fitPaddle(side);
    } else if (table.balls.length < PowerUps.MAX_BALLS) table.addBall(this.twinOf(ball));
    return { type: 'pickup', at: pickup.position, side, kind: pickup.kind };
  }

  saveSide(side: Side, { players, balls }: Table): PowersState {
    return this.powers[side].save(players[side], balls);
  }

  restoreSide(side: Side, state: PowersState, { players, balls }: Table): void {
    this.powers[side].restore(state, players[side], balls);
  }

  saveField(): PickupsState {
    return this.pickups.save();
  }

  restoreField(state: PickupsState): void {
    this.pickups.restore(state);
  }

  /** A second ball that leaves this one at a different angle. */
  private twinOf(ball: Ball): Ball {
    const slope = ball.slope + (ball.slope > 0 ? -0.6 : 0.6);
    return new Ball({ ...ball.save(), previous: ball.position, slope, speed: ball.speed * 0.8 });
  }
}

export function pickupsIn(match: Sight): readonly Pickup[] {
  return match.extra(PowerUps)?.pickups.all ?? [];
}

export function ticksLeftOf(match: Sight, side: Side, power: Power): number {
  return match.extra(PowerUps)?.powers[side].ticksLeft(power) ?? 0;
}
