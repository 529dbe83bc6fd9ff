import type { Game, Outcome } from '../Game.ts';
import type { Point } from '../Point.ts';
import type { PuzzleSetup } from '../puzzle/Puzzle.ts';
import { DIRECTIONS, MazeMap, type Direction, type Tile } from './MazeMap.ts';

export interface MazeSetup extends PuzzleSetup {
  readonly difficulty: number;
}

export type MazeRefusal = 'off-map' | 'game-over';

export type MazeEvent =
  | { readonly type: 'step'; readonly from: Point; readonly to: Point; readonly onto: Tile }
  | { readonly type: 'won' | 'lost' };

/** A game of MazeRunner: a runner with stamina and gold, on a map. */
export class Maze implements Game<MazeSetup, Direction, MazeEvent> {
  static readonly START_STAMINA = 12;
  static readonly APPLE_STAMINA = 3;

  private remaining: MazeMap;
  private readonly visited: Point[] = [MazeMap.ENTRANCE];
  private breath = Maze.START_STAMINA;
  private purse = 0;
  private ending: 'exit' | 'trap' | 'exhaustion' | undefined;

  constructor(readonly setup: MazeSetup) {
    this.remaining = MazeMap.parse(setup.board.join('\n'));
  }

  /** The map without the coins and apples already taken. */
  get map(): MazeMap {
    return this.remaining;
  }

  get trail(): readonly Point[] {
    return this.visited;
  }

  get runner(): Point {
    return this.visited.at(-1) as Point;
  }

  get stamina(): number {
    return this.breath;
  }

  get gold(): number {
    return this.purse;
  }

  get moves(): number {
    return this.visited.length - 1;
  }

  get endedBy(): Maze['ending'] {
    return this.ending;
  }

  get outcome(): Outcome {
    if (!this.ending) return 'unfinished';
    return this.ending === 'exit' ? 'won' : 'lost';
  }

  get score(): number {
    return this.outcome === 'lost' ? -1 : this.purse;
  }

  get merit(): number {
    return this.score;
  }

  /** The move that reaches `cell`, if it is next to the runner. */
  directionTo(cell: Point): Direction | undefined {
    const directions = Object.keys(DIRECTIONS) as Direction[];
    return directions.find((direction) => this.runner.plus(DIRECTIONS[direction]).equals(cell));
  }

  /** A separate game, one move further on. */
  after(direction: Direction): Maze {
    const copy = new Maze(this.setup);
    for (const cell of this.visited.slice(1)) copy.apply(copy.directionTo(cell) as Direction);
    copy.apply(direction);
    return copy;
  }

  apply(direction: Direction): readonly MazeEvent[] | MazeRefusal {
    if (this.ending) return 'game-over';
    const from = this.runner;
    const to = from.plus(DIRECTIONS[direction]);
    if (!MazeMap.contains(to)) return 'off-map';

    const onto = this.remaining.at(to);
    this.visited.push(to);
    this.breath--;
    this.enter(onto);
    if (this.breath === 0) this.ending ??= 'exhaustion';

    const step = { type: 'step', from, to, onto } as const;
    return this.outcome === 'unfinished' ? [step] : [step, { type: this.outcome }];
  }

  fingerprint(): string {
    return [this.runner.x, this.runner.y, this.breath, this.purse, ...this.remaining.rows()].join();
  }

  private enter(tile: Tile): void {
    if (tile === 'gold' || tile === 'apple') this.remaining = this.remaining.emptiedAt(this.runner);
    if (tile === 'gold') this.purse++;
    else if (tile === 'apple') this.breath += Maze.APPLE_STAMINA;
    else if (tile === 'trap' && this.purse > 0) this.purse--;
    else if (tile === 'trap' || tile === 'exit') this.ending = tile;
  }
}
