import type { Game, Outcome } from '../Game.ts';
import type { Point } from '../Point.ts';
import type { PuzzleSetup } from '../puzzle/PuzzleGame.ts';
import { DIRECTIONS, MazeMap, type Direction, type Tile } from './MazeMap.ts';
import { WalkPlanner } from './WalkPlanner.ts';

export type MazeSetup = PuzzleSetup<number>;

export type MazeRefusal = 'off-map' | 'wall' | 'no-way' | 'too-far' | 'game-over';

export type MazeEvent =
  | { readonly type: 'step'; readonly from: Point; readonly to: Point; readonly onto: Tile }
  | { readonly type: 'won' | 'lost' };

/** Where a move leads, and how the runner stands after it. */
export interface Footstep {
  readonly cell: Point;
  readonly stamina: number;
  readonly isLost: boolean;
}

type Ending = 'exit' | 'trap' | 'exhaustion';

export type MazeState = Pick<Maze, 'map' | 'trail' | 'stamina' | 'gold' | 'ending'>;

/** A game of MazeRunner: a runner with stamina and gold, on a map. */
export class Maze implements Game<MazeSetup> {
  static readonly START_STAMINA = 12;
  static readonly APPLE_STAMINA = 3;

  #map: MazeMap;
  #trail: readonly Point[] = [MazeMap.ENTRANCE];
  #stamina = Maze.START_STAMINA;
  #gold = 0;
  #ending: Ending | undefined;

  constructor(readonly setup: MazeSetup) {
    this.#map = MazeMap.of(setup.board);
  }

  /** The map without the coins and apples already taken. */
  get map(): MazeMap {
    return this.#map;
  }

  get trail(): readonly Point[] {
    return this.#trail;
  }

  get runner(): Point {
    return this.#trail.at(-1) as Point;
  }

  get stamina(): number {
    return this.#stamina;
  }

  get prize(): number {
    return this.#gold;
  }

  get gold(): number {
    return this.#gold;
  }

  get moves(): number {
    return this.#trail.length - 1;
  }

  get ending(): Ending | undefined {
    return this.#ending;
  }

  get outcome(): Outcome {
    if (!this.#ending) return 'unfinished';
    return this.#ending === 'exit' ? 'won' : 'lost';
  }

  get score(): number {
    return this.outcome === 'lost' ? -1 : this.#gold;
  }

  get merit(): number {
    return this.score;
  }

  /** The walk to a cell. A single step may be fatal, as by the keys, but a longer walk must be survived. */
  movesTo(cell: Point): Direction[] | MazeRefusal {
    if (this.#map.at(cell) === 'wall') return 'wall';
    const moves = new WalkPlanner(this.#map).between(this.runner, cell);
    if (!moves) return 'no-way';
    const last = this.forecast(moves).at(-1);
    return moves.length > 1 && last?.isLost && last.stamina === 0 ? 'too-far' : moves;
  }

  /** What these moves would do, as far as the game would go on. */
  forecast(moves: readonly Direction[]): Footstep[] {
    const copy = this.copy();
    return moves.flatMap((move) =>
      typeof copy.apply(move) === 'string'
        ? []
        : { cell: copy.runner, stamina: copy.stamina, isLost: copy.outcome === 'lost' },
    );
  }

  copy(): Maze {
    const copy = new Maze(this.setup);
    copy.restore(this.save());
    return copy;
  }

  apply(direction: Direction): readonly MazeEvent[] | MazeRefusal {
    if (this.#ending) return 'game-over';
    if (!Object.hasOwn(DIRECTIONS, direction)) return 'off-map';
    const from = this.runner;
    const to = from.plus(DIRECTIONS[direction]);
    if (!MazeMap.contains(to)) return 'off-map';

    const onto = this.#map.at(to);
    if (onto === 'wall') return 'wall';
    this.#trail = [...this.#trail, to];
    this.#stamina--;
    this.enter(onto);
    if (this.#stamina === 0) this.#ending ??= 'exhaustion';

    const step = { type: 'step', from, to, onto } as const;
    return this.outcome === 'unfinished' ? [step] : [step, { type: this.outcome }];
  }

  save(): MazeState {
    const { map, trail, stamina, gold, ending } = this;
    return { map, trail, stamina, gold, ending };
  }

  restore(state: MazeState): void {
    ({ map: this.#map, trail: this.#trail, ending: this.#ending } = state);
    ({ stamina: this.#stamina, gold: this.#gold } = state);
  }

  fingerprint(): string {
    return [this.runner.x, this.runner.y, this.#stamina, this.#gold, ...this.#map.rows()].join();
  }

  private enter(tile: Tile): void {
    if (tile === 'gold' || tile === 'apple') this.#map = this.#map.emptiedAt(this.runner);
    if (tile === 'gold') this.#gold++;
    else if (tile === 'apple') this.#stamina += Maze.APPLE_STAMINA;
    else if (tile === 'trap' && this.#gold > 0) this.#gold--;
    else if (tile === 'trap' || tile === 'exit') this.#ending = tile;
  }
}
