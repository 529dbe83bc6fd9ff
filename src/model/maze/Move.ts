import { type Cell, type Direction, OFF_MAP, STEPS, WAYS } from './cells.ts';
import { MazeMap } from './MazeMap.ts';
import type { Ending, Piece, Tile, Turn } from './Piece.ts';

export interface Actor {
  readonly tile: Tile;
  readonly cell: Cell;
}

/** Something that a piece did in a move, for the view to show. */
export interface Change {
  readonly tile: Tile;
  readonly from: Cell;
  readonly to: Cell;
}

/** How a maze stands between two moves. It never changes. */
export type Position = Readonly<
  Pick<Move, 'map' | 'runner' | 'actors' | 'stamina' | 'gold' | 'ending' | 'changes'>
>;

/** What is in the way of a move that is refused. */
export type Obstacle = Tile | 'off-map';

/**
 * The one statement of MazeRunner's rules, which the game and its searches all use. A move is worked out
 * on a copy of the position, and that copy is then the next position.
 */
export class Move implements Turn {
  static readonly START_STAMINA = 12;
  private static readonly NOTHING: readonly Change[] = [];

  /** The floor, without the actors and without what has been taken. */
  map: MazeMap;
  runner: Cell;
  actors: readonly Actor[];
  stamina: number;
  gold: number;
  ending: Ending | undefined = undefined;
  changes = Move.NOTHING;

  private constructor(
    from: Position,
    private readonly steps: readonly Cell[],
  ) {
    this.map = from.map;
    this.runner = from.runner;
    this.actors = from.actors;
    this.stamina = from.stamina;
    this.gold = from.gold;
  }

  static startOn(board: MazeMap): Position {
    const actors: Actor[] = [];
    let map = board;
    for (let cell = 0; cell < MazeMap.CELLS.length; cell++) {
      if (!board.pieceAt(cell).isActor) continue;
      actors.push({ tile: board.tileAt(cell), cell });
      map = map.laid(cell, 'empty');
    }
    const [runner, stamina] = [MazeMap.indexOf(MazeMap.ENTRANCE), Move.START_STAMINA];
    return { map, runner, actors, stamina, gold: 0, ending: undefined, changes: Move.NOTHING };
  }

  static make(from: Position, direction: Direction): Position | Obstacle {
    const ahead = STEPS[direction][from.runner] as Cell;
    if (ahead === OFF_MAP) return 'off-map';
    const floor = from.map.pieceAt(ahead);
    if (floor.isSolid && !floor.push) return from.map.tileAt(ahead);
    const move = new Move(from, STEPS[direction]);
    if (floor.isSolid && !floor.push?.(move, ahead)) return from.map.tileAt(ahead);
    const actor = move.actorAt(ahead);
    if (actor?.isSolid && !actor.push?.(move, ahead)) return move.standing(ahead)?.tile as Tile;

    move.runner = ahead;
    move.stamina--;
    if (!actor) move.floorAt(ahead).carry?.(move);
    move.floorAt(from.runner).leave?.(move, from.runner);
    (move.actorAt(move.runner) ?? move.floorAt(move.runner)).enter?.(move);
    for (const { tile, cell } of move.actors)
      if (!move.ending) move.map.pieces.named(tile).act?.(move, cell);
    if (move.stamina === 0) move.end('exhaustion');
    return move;
  }

  /** The position after each move that is not refused. */
  static allFrom(from: Position): Position[] {
    if (from.ending) return [];
    return WAYS.map((way) => Move.make(from, way)).filter((after) => typeof after !== 'string');
  }

  beyond(cell: Cell): Cell {
    return this.steps[cell] ?? OFF_MAP;
  }

  floorAt(cell: Cell): Piece {
    return this.map.pieceAt(cell);
  }

  actorAt(cell: Cell): Piece | undefined {
    const actor = this.standing(cell);
    return actor && this.map.pieces.named(actor.tile);
  }

  isSolid(cell: Cell): boolean {
    return cell === OFF_MAP || (this.actorAt(cell) ?? this.floorAt(cell)).isSolid === true;
  }

  cellsOf(tile: Tile): Cell[] {
    return this.map.cellsOf(tile);
  }

  lay(cell: Cell, tile: Tile): void {
    this.map = this.map.laid(cell, tile);
  }

  moveActor(from: Cell, to: Cell): void {
    const { tile } = this.standing(from) as Actor;
    this.actors = this.actors.map((actor) => (actor.cell === from ? { tile, cell: to } : actor));
    this.note(tile, from, to);
  }

  removeActor(cell: Cell): void {
    this.actors = this.actors.filter((actor) => actor.cell !== cell);
  }

  note(tile: Tile, from: Cell, to: Cell): void {
    this.changes = [...this.changes, { tile, from, to }];
  }

  end(ending: Ending): void {
    this.ending ??= ending;
  }

  private standing(cell: Cell): Actor | undefined {
    for (const actor of this.actors) if (actor.cell === cell) return actor;
    return undefined;
  }
}
