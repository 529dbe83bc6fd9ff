import type { Job } from '../../Job.ts';
import type { Win } from '../../puzzle/solve/Solver.ts';
import type { Piece, WayFinder, Ways } from '../../puzzle/solve/WayFinder.ts';
import { type Cell, type Direction, MAP_SIZE, OFF_MAP, STEPS, WAYS } from '../cells.ts';
import type { Maze } from '../Maze.ts';
import { MazeMap } from '../MazeMap.ts';
import { BestRoutes } from './BestRoutes.ts';
import { Route } from './Route.ts';

/** The maze's ways are its best routes, told apart as `Route` does. */
export class MazeWayFinder implements WayFinder<Maze> {
  /**
   * Walls that touch are one piece, since a gap in a thick wall says nothing. Those outside the smallest rectangle that
   * holds the runner's floor are the room itself, and are no piece.
   */
  piecesOf({ setup, map: { pieces }, position }: Maze): Piece[] {
    const board = MazeMap.of(setup.board, pieces);
    const isWall = (cell: Cell): boolean => board.tileAt(cell) === 'wall';
    const floor = spread(position.runner, (cell) => !isWall(cell));
    const spans = [(cell: Cell) => cell % MAP_SIZE, (cell: Cell) => Math.floor(cell / MAP_SIZE)];
    const isInRoom = (cell: Cell): boolean =>
      spans.every(
        (of) => floor.some((a) => of(a) <= of(cell)) && floor.some((b) => of(b) >= of(cell)),
      );

    const found: Piece[] = [];
    MazeMap.CELLS.forEach((_, cell) => {
      if (['empty', 'entrance', 'exit'].includes(board.tileAt(cell))) return;
      if (!isWall(cell)) found.push({ cells: [cell] });
      else if (isInRoom(cell) && !found.some(({ cells }) => cells.includes(cell))) {
        const cells = spread(cell, (other) => isWall(other) && isInRoom(other));
        const face = cells.filter((wall) => around(wall).some((other) => floor.includes(other)));
        if (face.length > 0) found.push({ cells, face });
      }
    });
    return found;
  }

  *find(maze: Maze, par: Win<Direction>): Job<Ways<Maze> | undefined> {
    const routes = yield* new BestRoutes(maze.position, par).find();
    if (!routes) return undefined;
    const { line = [] } = par;
    const first = this.nameOf(maze, line, par);
    const plays = [line, ...routes.filter(({ name }) => name !== first).map(({ moves }) => moves)];
    return { plays, distinct: plays.map((moves) => ({ moves })) };
  }

  nameOf(maze: Maze, moves: readonly Direction[], par: Win<Direction>): string | undefined {
    const positions = [maze.position, ...maze.forecast(moves).map(({ after }) => after)];
    const end = positions[par.moves];
    if (end?.ending !== 'exit' || end.gold !== par.prize) return undefined;
    return moves.reduceRight(
      (rest, move, at) =>
        rest.after(move, Route.deedOf(positions[at] ?? end, positions[at + 1] ?? end)),
      Route.NONE,
    ).name;
  }
}

function around(cell: Cell): Cell[] {
  return WAYS.map((way) => STEPS[way][cell] as Cell).filter((other) => other !== OFF_MAP);
}

/** The cells that can be walked to from this one over such cells. */
function spread(from: Cell, isOpen: (cell: Cell) => boolean): Cell[] {
  const cells = new Set([from]);
  for (const cell of cells) for (const other of around(cell)) if (isOpen(other)) cells.add(other);
  return [...cells];
}
