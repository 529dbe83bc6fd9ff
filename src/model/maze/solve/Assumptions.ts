import type { Cell } from '../cells.ts';
import { MazeMap } from '../MazeMap.ts';
import type { Position } from '../Move.ts';

/** What the pieces of a position let a search assume, of it and of all that follows from it. */
export class Assumptions {
  /** What the searches' tables have room for. */
  private static readonly MOST = { gold: 5, meals: 20, meal: 15, stamina: 127, actors: 3 };

  readonly coins: Cell[] = [];
  readonly meals: { readonly cell: Cell; readonly stamina: number }[] = [];
  /** If not, no bound may be used and no position packed. */
  readonly hold: boolean;

  constructor({ map, actors, gold, stamina }: Position) {
    const { MOST } = Assumptions;
    const { coins, meals } = this;
    const floor = MazeMap.CELLS.map((_, cell) => map.pieceAt(cell).assume);
    floor.forEach((assume, cell) => {
      if (assume?.isCoin) coins.push(cell);
      if (assume?.stamina) meals.push({ cell, stamina: assume.stamina });
    });
    const cast = actors.map(({ tile }) => map.pieces.named(tile).assume);
    this.hold =
      floor.every((assume) => assume && !(assume.isCoin && assume.stamina)) &&
      cast.every((assume) => assume && !assume.isCoin && !assume.stamina) &&
      cast.length <= MOST.actors &&
      gold + coins.length <= MOST.gold &&
      meals.length <= MOST.meals &&
      meals.every((meal) => meal.stamina > 0 && meal.stamina <= MOST.meal) &&
      meals.reduce((sum, meal) => sum + meal.stamina, stamina) <= MOST.stamina;
  }
}
