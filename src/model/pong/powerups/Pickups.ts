import type { Point } from '../../Point.ts';
import type { Random } from '../../Random.ts';
import { Rect } from '../../Rect.ts';
import { Ball } from '../Ball.ts';
import { ticksIn } from '../../time.ts';
import { POWERS } from './Powers.ts';

export const PICKUP_KINDS = [...POWERS, 'multi'] as const;
export type PickupKind = (typeof PICKUP_KINDS)[number];

/** A power-up lying on the court. */
export interface Pickup {
  readonly kind: PickupKind;
  readonly position: Point;
  /** The tick at which it vanishes. */
  readonly until: number;
}

export interface PickupsState {
  readonly pickups: readonly Pickup[];
  readonly ticks: number;
  readonly random: number;
}

/** The power-ups that lie on the court. They come and go by the clock. */
export class Pickups {
  static readonly RADIUS = 24;
  private static readonly PICKUP_AREA = new Rect(220, 60, 584, 520);
  /** Where the score is shown. */
  private static readonly KEEP_CLEAR = new Rect(350, 0, 324, 150);
  private static readonly PICKUP_EVERY = ticksIn(4);
  private static readonly PICKUP_LIFE = ticksIn(12);

  #all: readonly Pickup[] = [];
  private ticks = 0;

  /** None is laid near one of `blocks`. */
  constructor(
    private readonly random: Random,
    private readonly blocks: readonly Rect[],
  ) {}

  get all(): readonly Pickup[] {
    return this.#all;
  }

  save(): PickupsState {
    return { pickups: this.#all, ticks: this.ticks, random: this.random.save() };
  }

  restore(state: PickupsState): void {
    ({ pickups: this.#all, ticks: this.ticks } = state);
    this.random.restore(state.random);
  }

  /** The part of its life that a pickup has left, from 1 down to 0. */
  lifeLeft({ until }: Pickup): number {
    return (until - this.ticks) / Pickups.PICKUP_LIFE;
  }

  age(): void {
    if (++this.ticks % (Pickups.PICKUP_EVERY / 2) !== 0) return;
    this.#all = this.#all.filter(({ until }) => until > this.ticks);
    if (this.ticks % Pickups.PICKUP_EVERY !== 0) this.#all = [...this.#all, this.newPickup()];
  }

  /** Removes and gives the pickup that this ball touches. */
  collect(ball: Ball): Pickup | undefined {
    const touched = this.#all.find(
      ({ position }) => position.distanceTo(ball.position) < Pickups.RADIUS + Ball.RADIUS,
    );
    if (touched) this.#all = this.#all.filter((pickup) => pickup !== touched);
    return touched;
  }

  private newPickup(): Pickup {
    const room = 2 * Pickups.RADIUS;
    for (;;) {
      const position = Pickups.PICKUP_AREA.at(
        this.random.whole(0, Pickups.PICKUP_AREA.width),
        this.random.whole(0, Pickups.PICKUP_AREA.height),
      );
      const isClear =
        !Pickups.KEEP_CLEAR.contains(position) &&
        !this.blocks.some((block) => block.grown(room).contains(position)) &&
        this.#all.every((other) => other.position.distanceTo(position) > 2 * room);
      if (isClear)
        return {
          kind: this.random.pick(PICKUP_KINDS),
          position,
          until: this.ticks + Pickups.PICKUP_LIFE,
        };
    }
  }
}
