import { range } from '../../numbers.ts';
import type { Cell } from '../cells.ts';
import type { Position } from '../Move.ts';
import type { Tile } from '../Piece.ts';
import { CRATE } from '../pieces/crate.ts';
import { Distances } from '../solve/Distances.ts';
import { BROKEN, type Claim, KEPT } from './Claim.ts';

/** Lists what is true of one winning route and might be true of them all. */
export class ClaimMaker {
  private readonly distances: Distances;
  /** The cells on which its moves end, each once, in order. */
  private readonly visited: readonly Cell[];

  /** `route` is the position after each move. */
  constructor(
    private readonly start: Position,
    private readonly route: readonly Position[],
  ) {
    this.distances = new Distances(start.map, false);
    this.visited = [...new Set(route.slice(0, -1).map(({ runner }) => runner))];
  }

  all(): Claim[] {
    return [
      ...this.omissions(),
      ...this.orders(),
      ...this.visits(),
      ...this.pushes(),
      ...this.lures(),
    ];
  }

  private omissions(): Claim[] {
    return Object.entries({ gold: 9, apple: 5, crack: 5 }).flatMap(([tile, worth]) =>
      this.start.map
        .cellsOf(tile)
        .filter((cell) => !this.visited.includes(cell) && cell !== this.start.runner)
        .map((cell): Claim => ({
          ...{
            claim: 'never',
            cells: [cell],
            pieces: [this.start.map.pieceAt(cell).letter],
            start: 0,
            isProhibition: true,
          },
          worth: worth - this.away(cell) / 4,
          next: (_, { runner }) => (runner === cell ? BROKEN : 0),
        })),
    );
  }

  private orders(): Claim[] {
    const { map } = this.start;
    const isPrize = (cell: Cell): boolean => ['gold', 'apple'].includes(map.tileAt(cell));
    const stops = this.visited.filter(
      (cell) => isPrize(cell) || ['trap', 'crack'].includes(map.tileAt(cell)),
    );
    return stops.flatMap((first, index) =>
      stops.slice(isPrize(first) ? index + 1 : Infinity).map((second): Claim => {
        const further = this.away(first) - this.away(second);
        return {
          ...{ claim: 'before', cells: [first, second], start: 0, isProhibition: true },
          isOrdered: true,
          pieces: [first, second].map((cell) => map.pieceAt(cell).letter),
          worth: further > 0 ? 8 + (2 * further - this.away(second)) / 10 : 1 + further / 10,
          next: (_, { runner }) => (runner === first ? KEPT : runner === second ? BROKEN : 0),
        };
      }),
    );
  }

  private visits(): Claim[] {
    const { map, actors } = this.start;
    return this.visited.flatMap((cell) => {
      const visits = this.route.filter(({ runner }) => runner === cell).length;
      // A crate may fill a trap before the runner comes to it.
      const tile = map.tileAt(cell) === 'trap' && actors.length > 0 ? 'empty' : map.tileAt(cell);
      return range(visits + 1, 1).map((times): Claim => {
        const worths: Partial<Record<Tile, number>> = {
          trap: 9,
          ice: 6,
          ...(times === 1 && { gold: 0, apple: 3 }),
        };
        const worth = worths[tile] ?? (times > 1 ? 5 : 0.5);
        return {
          // A slide enters cells without stopping on them, so ice has a claim of its own.
          ...{ claim: tile === 'ice' ? 'stops' : 'enters', cells: [cell], times, start: 0 },
          pieces: tile === 'empty' ? [] : [map.pieceAt(cell).letter],
          isWaypoint: !['trap', 'ice', 'apple'].includes(tile),
          // To name the next cell would be to give the move.
          worth:
            cell === this.route[0]?.runner && times === 1
              ? 0
              : worth + times / 2 + this.away(cell) / 100,
          next: (seen, { runner }) =>
            runner !== cell ? seen : seen + 1 === times ? KEPT : seen + 1,
        };
      });
    });
  }

  /** These claims keep the cell of their crate as their number. */
  private pushes(): Claim[] {
    const pushed = (cell: Cell, { changes }: Position): Cell =>
      changes.find(({ tile, from }) => tile === 'crate' && from === cell)?.to ?? cell;
    const isGone = (cell: Cell, { actors }: Position): boolean =>
      !actors.some((actor) => actor.tile === 'crate' && actor.cell === cell);
    return this.cratesAtStart().flatMap((start): Claim[] => {
      const path = [start];
      for (const move of this.route) {
        path.push(pushed(path.at(-1) as Cell, move));
        if (isGone(path.at(-1) as Cell, move)) break;
      }
      const ends = [...new Set(path)].slice(1);
      if (ends.length === 0)
        return [
          {
            ...{ claim: 'stays', cells: [start], start, worth: 7, isProhibition: true },
            next: (cell, move) => (pushed(cell, move) === cell ? cell : BROKEN),
          },
        ];
      return ends.map((end, index) => {
        const isTrap = this.start.map.tileAt(end) === 'trap';
        return {
          ...{ claim: 'pushed', cells: [start, end], start, worth: (isTrap ? 10 : 8) + index / 10 },
          isOrdered: true,
          pieces: [CRATE.letter, this.start.map.pieceAt(end).letter],
          next(cell, move) {
            const now = pushed(cell, move);
            return now === end ? KEPT : isGone(now, move) ? BROKEN : now;
          },
        };
      });
    });
  }

  private lures(): Claim[] {
    const guardIn = ({ actors }: Position): Cell | undefined =>
      actors.find(({ tile }) => tile === 'guard')?.cell;
    const cells = this.route.flatMap((move) => guardIn(move) ?? []);
    return [...new Set(cells)]
      .filter((cell) => cell !== guardIn(this.start))
      .map((cell) => ({
        ...{ claim: 'lured', cells: [cell], start: 0 },
        // Where it gets stuck is the point of the lure.
        worth: Math.min(10, 3 + 2 * cells.filter((other) => other === cell).length),
        next: (_, move) => (guardIn(move) === cell ? KEPT : 0),
      }));
  }

  private cratesAtStart(): Cell[] {
    return this.start.actors.flatMap(({ tile, cell }) => (tile === 'crate' ? cell : []));
  }

  private away(cell: Cell): number {
    return Math.min(30, this.distances.between(this.start.runner, cell));
  }
}
