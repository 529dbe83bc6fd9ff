import { STEPS, WAYS, type Cell, type Direction } from '../cells.ts';
import { Distances } from '../solve/Distances.ts';
import { Move, type Position } from '../Move.ts';
import { PIECES } from '../pieces/pieces.ts';

interface Approach {
  readonly position: Position;
  readonly moves: Direction[];
  /** Apples and coins picked up on the way. */
  readonly finds: number;
}

/**
 * Plans the walk that a click asks for. It never crosses a trap or the exit, though it may end on one. It
 * pushes no crate, takes no notice of the guard and finds no detour over ice, so it solves nothing for the player.
 */
export class ClickToWalk {
  constructor(private readonly from: Position) {}

  /** The shortest walk, and of those the one that picks up most. A click next to the runner is that one move. */
  to(end: Cell): Direction[] | undefined {
    const { from } = this;
    const step = WAYS.find((way) => STEPS[way][from.runner] === end);
    if (step) return [step];

    const map = from.actors.reduce(
      (floor, { tile, cell }) =>
        floor.laid(cell, PIECES[tile].isSolid ? 'wall' : floor.tileAt(cell)),
      from.map,
    );
    const position = { ...from, map, actors: [], stamina: Infinity };
    const distances = Distances.clearIn(from);
    const best = new Map<Cell, Approach>([[from.runner, { position, moves: [], finds: 0 }]]);
    // Breadth first: the loop also visits what is added while it runs.
    for (const [cell, approach] of best) {
      if (cell === end) return approach.moves;
      if (approach.moves.length > 0 && ['trap', 'exit'].includes(map.tileAt(cell))) continue;
      for (const next of this.stepsFrom(approach)) {
        if (distances.leadsAway(cell, next.position.runner, end)) continue;
        const known = best.get(next.position.runner);
        if (!known || (known.moves.length === next.moves.length && known.finds < next.finds))
          best.set(next.position.runner, next);
      }
    }
    return undefined;
  }

  private stepsFrom({ position: before, moves, finds }: Approach): Approach[] {
    return WAYS.flatMap((way) => {
      const position = Move.make(before, way);
      if (typeof position === 'string') return [];
      // An apple may decide whether the walk is survived, so it counts for more than all the coins.
      const found = { apple: 10, gold: 1 }[before.map.tileAt(position.runner) as string] ?? 0;
      return { position, moves: [...moves, way], finds: finds + found };
    });
  }
}
