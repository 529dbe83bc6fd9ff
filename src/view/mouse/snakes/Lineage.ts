import type { Board } from '../../../model/mouse/Board.ts';
import type { Cube } from '../../../model/mouse/HexGrid.ts';

/** The part of a snake that lies on one cube. With no children, it has a head. */
export interface Segment {
  readonly cube: Cube;
  /** The cube that it grew from. With none, it has the tail. */
  readonly parent: Cube | undefined;
  readonly children: Cube[];
  readonly isHatched: boolean;
}

/**
 * Who grew from whom. The rules do not care, so it is worked out from the order of a board's snakes.
 * A later snake never changes an earlier one's parent, so nothing jumps in play or after an undo.
 */
export class Lineage {
  private readonly byCube = new Map<Cube, Segment>();

  /** `start` is the board as it was dealt. Each of its eggs begins a snake of its own. */
  constructor({ grid, snakes }: Board, start: Board) {
    for (const cube of snakes) {
      const isHatched = Boolean(start.pieces.get(cube)?.hatches);
      const near = isHatched
        ? []
        : grid.neighbours(cube).flatMap((other) => this.byCube.get(other) ?? []);
      // The newest head crawls on. A snake forks only where no head is near.
      const [parent] = near.sort(
        (a, b) =>
          a.children.length - b.children.length || snakes.indexOf(b.cube) - snakes.indexOf(a.cube),
      );
      parent?.children.push(cube);
      this.byCube.set(cube, { cube, parent: parent?.cube, children: [], isHatched });
    }
  }

  /** Oldest first. */
  get segments(): Segment[] {
    return [...this.byCube.values()];
  }
}
