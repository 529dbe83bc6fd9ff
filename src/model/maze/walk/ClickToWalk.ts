import { STEPS, WAYS, type Cell, type Direction } from '../cells.ts';
import { Distances } from '../solve/Distances.ts';
import { Move, type Obstacle, type Position } from '../Move.ts';
import type { Point } from '../../Point.ts';
import type { Maze } from '../Maze.ts';
import { MazeMap } from '../MazeMap.ts';

/** Why a click leads to no walk. */
export type WalkRefusal = Obstacle | 'no-way' | 'no-slide' | 'too-far' | 'too-risky';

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
  /** An apple may decide whether the walk is survived, so it counts for more than all the coins. */
  private static readonly WORTH: Partial<Record<string, number>> = { apple: 10, gold: 1 };

  constructor(private readonly from: Position) {}

  /** What a click on a cell does. A single step may be fatal, as by the keys, but a longer walk must be survived. */
  static movesTo(maze: Maze, cell: Point): Direction[] | WalkRefusal {
    const { position, map } = maze;
    const index = MazeMap.indexOf(cell);
    const piece = map.pieceAt(index);
    if (piece.isSolid && !piece.push) return map.tileAt(index);
    const moves = new ClickToWalk(position).to(index);
    if (!moves) {
      const thawed = new ClickToWalk({ ...position, map: map.without('ice') });
      return thawed.to(index) ? 'no-slide' : 'no-way';
    }
    const last = maze.forecast(moves).at(-1);
    if (moves.length < 2 || !last?.isLost) return moves;
    if (last.stamina === 0) return 'too-far';
    return last.after.ending === 'trap' ? moves : 'too-risky';
  }

  /** The shortest walk, and of those the one that picks up most. A click next to the runner is that one move. */
  to(end: Cell): Direction[] | undefined {
    const { from } = this;
    const step = WAYS.find((way) => STEPS[way][from.runner] === end);
    if (step) return [step];

    const map = from.actors.reduce(
      (floor, { tile, cell }) =>
        floor.laid(cell, floor.pieces.named(tile).isSolid ? 'wall' : floor.tileAt(cell)),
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
      const found = ClickToWalk.WORTH[before.map.tileAt(position.runner)] ?? 0;
      return { position, moves: [...moves, way], finds: finds + found };
    });
  }
}
