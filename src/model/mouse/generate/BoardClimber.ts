import { range } from '../../numbers.ts';
import { Climber } from '../../puzzle/generate/Climber.ts';
import type { Random } from '../../Random.ts';
import { Board } from '../Board.ts';
import { HexGrid, type Cube } from '../HexGrid.ts';
import type { PieceSet } from '../Piece.ts';

/** Tries boards with the same snakes and pieces, by moving those about round a mouse in the middle. */
export class BoardClimber extends Climber {
  /** Anything further from the mouse seldom matters. */
  private static readonly REACH = 4;

  private readonly grid: HexGrid;

  /** `contents` has the letters of all but the mouse. */
  constructor(
    size: number,
    private readonly contents: string,
    private readonly kinds: PieceSet,
    random: Random,
    patience: number,
  ) {
    super(random, patience);
    this.grid = HexGrid.ofSize(size);
  }

  boardOf(cells: string): Board {
    const { size } = this.grid;
    return Board.of(
      range(size).map((row) => cells.slice(row * size, (row + 1) * size)),
      this.kinds,
    );
  }

  protected scatter(): string {
    const mouse = this.random.pick(this.grid.centre());
    const empty = Climber.put('.'.repeat(this.grid.cubes.length), mouse, 'M');
    return this.random
      .sample(this.near(mouse), this.contents.length)
      .reduce((cells, cube, index) => Climber.put(cells, cube, this.contents.charAt(index)), empty);
  }

  protected change(cells: string): string {
    const { random, grid } = this;
    const near = this.near(cells.indexOf('M'));
    const from = random.pick(near.filter((cube) => cells[cube] !== '.'));
    const beside = grid.neighbours(from).filter((cube) => near.includes(cube));
    return Climber.swapped(cells, from, random.pick(random.chance(0.5) ? beside : near));
  }

  private near(mouse: Cube): Cube[] {
    return this.grid.cubes.filter(
      (cube) => cube !== mouse && this.grid.distance(mouse, cube) <= BoardClimber.REACH,
    );
  }
}
