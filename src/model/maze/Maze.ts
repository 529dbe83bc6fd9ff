import type { Game, Outcome } from '../Game.ts';
import type { Point } from '../Point.ts';
import type { PuzzleSetup } from '../puzzle/PuzzleGame.ts';
import { type Direction, DIRECTIONS } from './cells.ts';
import { MazeMap } from './MazeMap.ts';
import { Move, type Obstacle, type Position } from './Move.ts';
import type { Ending, Tile } from './Piece.ts';
import { PieceSet } from './PieceSet.ts';

export type MazeSetup = PuzzleSetup<number>;

export type MazeRefusal = Obstacle | 'game-over';

export interface Step {
  readonly type: 'step';
  readonly from: Point;
  readonly to: Point;
  readonly onto: Tile;
  readonly before: Position;
  readonly after: Position;
}

export type MazeEvent = Step | { readonly type: 'won' | 'lost' };

/** Where a move leads, and how the runner stands after it. */
export interface Footstep {
  readonly cell: Point;
  readonly stamina: number;
  readonly isLost: boolean;
  readonly after: Position;
}

export type MazeState = Pick<Maze, 'position' | 'trail'>;

/** A game of MazeRunner: a runner with stamina and gold, on a map. `Move` has the rules. */
export class Maze implements Game<MazeSetup> {
  #position: Position;
  #trail: readonly Point[] = [MazeMap.ENTRANCE];

  constructor(
    readonly setup: MazeSetup,
    pieces = PieceSet.CLASSIC,
  ) {
    this.#position = Move.startOn(MazeMap.of(setup.board, pieces));
  }

  get position(): Position {
    return this.#position;
  }

  /** The floor, without the coins and apples already taken. */
  get map(): MazeMap {
    return this.#position.map;
  }

  get trail(): readonly Point[] {
    return this.#trail;
  }

  get runner(): Point {
    return MazeMap.CELLS[this.#position.runner] as Point;
  }

  get stamina(): number {
    return this.#position.stamina;
  }

  get prize(): number {
    return this.gold;
  }

  get gold(): number {
    return this.#position.gold;
  }

  get moves(): number {
    return this.#trail.length - 1;
  }

  get ending(): Ending | undefined {
    return this.#position.ending;
  }

  get outcome(): Outcome {
    if (!this.ending) return 'unfinished';
    return this.ending === 'exit' ? 'won' : 'lost';
  }

  get isStuck(): boolean {
    return !this.ending && Move.allFrom(this.#position).length === 0;
  }

  get score(): number {
    return this.outcome === 'lost' ? -1 : this.gold;
  }

  get merit(): number {
    return this.score;
  }

  /** What these moves would do, as far as the game would go on. */
  forecast(moves: readonly Direction[]): Footstep[] {
    const copy = this.copy();
    return moves.flatMap((move) => {
      if (typeof copy.apply(move) === 'string') return [];
      const { runner: cell, stamina, outcome, position: after } = copy;
      return { cell, stamina, isLost: outcome === 'lost', after };
    });
  }

  copy(): Maze {
    const copy = new Maze(this.setup, this.map.pieces);
    copy.restore(this.save());
    return copy;
  }

  apply(direction: Direction): readonly MazeEvent[] | MazeRefusal {
    if (this.ending) return 'game-over';
    if (!Object.hasOwn(DIRECTIONS, direction)) return 'off-map';
    const { position: before, runner: from } = this;
    const after = Move.make(before, direction);
    if (typeof after === 'string') return after;

    this.#position = after;
    const to = this.runner;
    this.#trail = [...this.#trail, to];
    const step = { type: 'step', from, to, onto: before.map.at(to), before, after } as const;
    return this.outcome === 'unfinished' ? [step] : [step, { type: this.outcome }];
  }

  save(): MazeState {
    return { position: this.#position, trail: this.#trail };
  }

  restore(state: MazeState): void {
    ({ position: this.#position, trail: this.#trail } = state);
  }

  fingerprint(): string {
    const { runner, stamina, gold, map } = this;
    const actors = this.#position.actors.map(({ cell }) => cell);
    return [runner.x, runner.y, stamina, gold, ...map.rows(), ...actors].join();
  }
}
