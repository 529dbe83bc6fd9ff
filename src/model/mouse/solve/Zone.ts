import type { Cube, HexGrid } from '../HexGrid.ts';

/**
 * The part of the board that a plan of the mouse depends on, as discs around the cubes it visits.
 * Extra snakes anywhere outside it, however many, cannot spoil the plan.
 */
export class Zone {
  private readonly discs: { readonly centre: Cube; radius: number }[] = [];

  /** A snake next to an egg would hatch it, so with one of the `eggs` the zone has its neighbours too. */
  constructor(
    private readonly grid: HexGrid,
    private readonly eggs: readonly Cube[],
  ) {}

  contains(cube: Cube): boolean {
    for (const { centre, radius } of this.discs) {
      if (this.grid.distance(centre, cube) <= radius) return true;
    }
    return false;
  }

  addDisc(centre: Cube, radius: number): this {
    const disc = this.discs.find((other) => other.centre === centre);
    if (disc && disc.radius >= radius) return this;
    if (disc) disc.radius = radius;
    else this.discs.push({ centre, radius });
    for (const egg of this.eggs)
      if (this.grid.distance(centre, egg) <= radius) this.addDisc(egg, 1);
    return this;
  }

  addZone(other: Zone, margin = 0): this {
    for (const { centre, radius } of other.discs) this.addDisc(centre, radius + margin);
    return this;
  }
}
