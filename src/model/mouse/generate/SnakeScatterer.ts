import type { Random } from '../../Random.ts';
import { Board } from '../Board.ts';
import { HexGrid, type Cube } from '../HexGrid.ts';

/** Makes untested boards of many shapes: lone snakes, clumps and walls, around a mouse next to none. */
export class SnakeScatterer {
  /** How likely a snake is to join the one before it. Each board draws one of these. */
  private static readonly JOIN_CHANCES = [0, 0, 0.4, 0.8];

  constructor(private readonly random: Random) {}

  /** Snakes that keep apart guard the most ground, so they give a win more often. */
  scatter(size: number, count: number, keepsApart = false): Board {
    const grid = HexGrid.ofSize(size);
    const margin = Math.min((size - 1) >> 1, this.random.pick([2, 3, 3, 3, 4]));
    const mouse = this.random.pick(grid.cubes.filter((cube) => grid.stepsToEdge(cube) >= margin));
    const furthest = this.random.whole(4, 5);
    const joinChance = this.random.pick(SnakeScatterer.JOIN_CHANCES);
    let free = grid.cubes.filter((cube) => {
      const steps = grid.distance(mouse, cube);
      return steps >= 2 && steps <= furthest;
    });
    const snakes: Cube[] = [];
    while (snakes.length < count && free.length > 0) {
      const last = snakes.at(-1);
      const joins = last !== undefined && this.random.chance(joinChance);
      const beside = joins ? grid.neighbours(last).filter((cube) => free.includes(cube)) : [];
      const snake = this.random.pick(beside.length > 0 ? beside : free);
      snakes.push(snake);
      free = free.filter((cube) => grid.distance(cube, snake) > (keepsApart ? 1 : 0));
    }
    // Reading order makes this the very board that its rows parse to.
    return new Board(
      grid,
      mouse,
      snakes.sort((a, b) => a - b),
    );
  }
}
