import type { Direction } from '../cells.ts';
import type { Position } from '../Move.ts';

/** The moves from some position to the exit, and what they do on the way. It is built from its end. */
export class Route {
  static readonly NONE = new Route([], '');

  /** Routes share it if they do the same deeds in the same order, with the same steps in any order. */
  readonly name: string;

  private constructor(
    readonly moves: readonly Direction[],
    private readonly deeds: string,
  ) {
    this.name = moves.toSorted().join('') + deeds;
  }

  /** What a move did to the floor, the gold and the pieces that are pushed. It is empty for a mere step. */
  static deedOf(before: Position, after: Position): string {
    const { letters, pieces } = after.map;
    const pushed = ({ actors }: Position): string =>
      actors
        .flatMap(({ tile, cell }) => (pieces.named(tile).act ? [] : `${tile} ${cell}`))
        .sort()
        .join();
    let deed = after.gold === before.gold ? '' : `$${after.runner},`;
    if (letters !== before.map.letters)
      for (let cell = 0; cell < letters.length; cell++)
        if (letters[cell] !== before.map.letters[cell]) deed += `${cell}${letters.charAt(cell)} `;
    if (pushed(after) !== pushed(before)) deed += `>${pushed(after)}`;
    return deed && `(${deed})`;
  }

  /** This route, after one more move at its start. */
  after(move: Direction, deed: string): Route {
    return new Route([move, ...this.moves], deed + this.deeds);
  }
}
