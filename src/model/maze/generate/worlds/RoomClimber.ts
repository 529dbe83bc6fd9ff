import { range } from '../../../numbers.ts';
import { Climber } from '../../../puzzle/generate/Climber.ts';
import type { Random } from '../../../Random.ts';
import type { Cell } from '../../cells.ts';
import { RoomDistances } from './RoomDistances.ts';
import { MazeMap } from '../../MazeMap.ts';

/** A room at the entrance, and the letters of what it holds besides the exit and its walls. */
export interface RoomRecipe {
  readonly width: number;
  readonly height: number;
  readonly contents: string;
}

/** Tries rooms of one recipe, by moving their contents and their walls about. */
export class RoomClimber extends Climber {
  private static readonly ENTRANCE = MazeMap.indexOf(MazeMap.ENTRANCE);

  /** The room without its entrance. */
  private readonly room: readonly Cell[];

  constructor(
    private readonly recipe: RoomRecipe,
    random: Random,
    patience: number,
  ) {
    super(random, patience);
    this.room = range(recipe.height)
      .flatMap((up) => range(recipe.width).map((x) => RoomClimber.ENTRANCE - up * MazeMap.SIZE + x))
      .slice(1);
  }

  /** Fills with wall whatever the walls have shut off. */
  static tidied(map: MazeMap): MazeMap {
    const distances = new RoomDistances(map, false);
    const isOpen = (cell: Cell): boolean =>
      distances.between(cell, RoomClimber.ENTRANCE) < RoomDistances.FAR;
    return MazeMap.of(
      Array.from(map.letters, (letter, cell) => (isOpen(cell) ? letter : 'W')),
      map.pieces,
    );
  }

  protected scatter(): string {
    const letters = `E${this.recipe.contents}${'W'.repeat(this.room.length / 5)}`;
    return this.random
      .sample(this.room, this.room.length)
      .reduce(
        (cells, cell, index) => Climber.put(cells, cell, letters[index] ?? '.'),
        Climber.put('W'.repeat(MazeMap.CELLS.length), RoomClimber.ENTRANCE, 'S'),
      );
  }

  protected change(cells: string): string {
    const { random, room } = this;
    const cell = random.pick(room);
    const opposite = { W: '.', '.': 'W' }[cells.charAt(cell)];
    if (opposite && random.chance(0.4)) return Climber.put(cells, cell, opposite);
    const others = room.filter((other) => ![cells.charAt(cell), '.'].includes(cells.charAt(other)));
    return Climber.swapped(cells, cell, random.pick(others));
  }
}
