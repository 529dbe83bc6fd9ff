import type { Game, Outcome } from '../Game.ts';
import type { Point } from '../Point.ts';
import type { PuzzleSetup } from '../puzzle/PuzzleRules.ts';
import { DIRECTIONS, MazeMap, type Direction, type Tile } from './MazeMap.ts';

export type MazeSetup = PuzzleSetup<number>;

export type MazeRefusal = 'off-map' | 'wall' | 'too-far' | 'game-over';

export type MazeEvent =
  | { readonly type: 'step'; readonly from: Point; readonly to: Point; readonly onto: Tile }
  | { readonly type: 'won' | 'lost' };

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
    this.#map = MazeMap.parse(setup.board.join('\n'));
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

  /** The move that reaches `cell`, which must be next to the runner. */
  movesTo(cell: Point): Direction[] | MazeRefusal {
    const directions = Object.keys(DIRECTIONS) as Direction[];
    const moves = directions.filter((direction) =>
      this.runner.plus(DIRECTIONS[direction]).equals(cell),
    );
    return moves.length > 0 ? moves : 'too-far';
  }

  /** A separate game, one move further on. */
  after(direction: Direction): Maze {
    const copy = new Maze(this.setup);
    copy.restore(this.save());
    copy.apply(direction);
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
