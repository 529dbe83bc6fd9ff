import { Point } from '../../Point.ts';
import { Random } from '../../Random.ts';
import { Rect } from '../../Rect.ts';
import { Ball } from '../Ball.ts';
import { ticksIn } from '../../time.ts';
import { Court } from '../Court.ts';
import { POWERS } from '../Player.ts';
import type { PongSetup } from '../PongSetup.ts';

export const PICKUP_KINDS = [...POWERS, 'multi'] as const;
export type PickupKind = (typeof PICKUP_KINDS)[number];

/** A power-up lying on the court. */
export interface Pickup {
  readonly kind: PickupKind;
  readonly position: Point;
  /** The tick at which it vanishes. */
  readonly until: number;
}

export interface CourtItemsState {
  readonly pickups: readonly Pickup[];
  readonly ticks: number;
  readonly random: number;
}

/** What lies on the court between the paddles: obstacles and power-ups. */
export class CourtItems {
  static readonly PICKUP_RADIUS = 24;
  private static readonly PICKUP_AREA = new Rect(220, 60, 584, 520);
  /** Where the score is shown. */
  private static readonly KEEP_CLEAR = new Rect(350, 0, 324, 150);
  private static readonly PICKUP_EVERY = ticksIn(4);
  private static readonly PICKUP_LIFE = ticksIn(12);

  readonly obstacles: readonly Rect[];
  private readonly random: Random;
  #pickups: readonly Pickup[] = [];
  private ticks = 0;

  constructor(private readonly setup: PongSetup) {
    this.random = new Random(setup.seed, 'pong field');
    this.obstacles = setup.obstacles ? [...this.mirroredPair(112), ...this.mirroredPair(528)] : [];
  }

  get pickups(): readonly Pickup[] {
    return this.#pickups;
  }

  save(): CourtItemsState {
    return { pickups: this.#pickups, ticks: this.ticks, random: this.random.save() };
  }

  restore(state: CourtItemsState): void {
    ({ pickups: this.#pickups, ticks: this.ticks } = state);
    this.random.restore(state.random);
  }

  /** The part of its life that a pickup has left, from 1 down to 0. */
  lifeLeft({ until }: Pickup): number {
    return (until - this.ticks) / CourtItems.PICKUP_LIFE;
  }

  age(): void {
    if (!this.setup.powerUps || ++this.ticks % (CourtItems.PICKUP_EVERY / 2) !== 0) return;
    this.#pickups = this.#pickups.filter(({ until }) => until > this.ticks);
    if (this.ticks % CourtItems.PICKUP_EVERY !== 0)
      this.#pickups = [...this.#pickups, this.newPickup()];
  }

  /** Removes and gives the pickup that this ball touches. */
  collect(ball: Ball): Pickup | undefined {
    const touched = this.#pickups.find(
      ({ position }) => position.distanceTo(ball.position) < CourtItems.PICKUP_RADIUS + Ball.RADIUS,
    );
    if (touched) this.#pickups = this.#pickups.filter((pickup) => pickup !== touched);
    return touched;
  }

  /** Two blocks, alike for both sides, off the lines a serve can take and clear of the walls. */
  private mirroredPair(y: number): Rect[] {
    const fromCentre = this.random.whole(160, 260);
    const height = 2 * this.random.whole(28, 44);
    const middle = y + this.random.whole(-8, 30) * Math.sign(Court.CENTRE.y - y);
    return [-1, 1].map((sign) =>
      Rect.around(new Point(Court.CENTRE.x + sign * fromCentre, middle), 28, height),
    );
  }

  private newPickup(): Pickup {
    const room = 2 * CourtItems.PICKUP_RADIUS;
    for (;;) {
      const position = CourtItems.PICKUP_AREA.at(
        this.random.whole(0, CourtItems.PICKUP_AREA.width),
        this.random.whole(0, CourtItems.PICKUP_AREA.height),
      );
      const isClear =
        !CourtItems.KEEP_CLEAR.contains(position) &&
        !this.obstacles.some((block) => block.grown(room).contains(position)) &&
        this.#pickups.every((other) => other.position.distanceTo(position) > 2 * room);
      if (isClear)
        return {
          kind: this.random.pick(PICKUP_KINDS),
          position,
          until: this.ticks + CourtItems.PICKUP_LIFE,
        };
    }
  }
}
