import type { Job } from '../../Job.ts';
import type { Board } from '../Board.ts';
import type { Cube } from '../HexGrid.ts';
import type { ParTable } from './ParTable.ts';

/** A player's chance of a catch, from 0 to 1, if the mouse's ties fall worst and if they fall best. */
export interface Odds {
  readonly worst: number;
  readonly best: number;
}

/**
 * An imperfect player, for grading one board. It sees any forced catch within `sight` clicks. Until
 * then it leaves the mouse the fewest safe steps, and chooses among equal clicks by chance.
 */
export class LadderPlayer {
  private static readonly WON: Odds = { worst: 1, best: 1 };
  private static readonly LOST: Odds = { worst: 0, best: 0 };
  /** How many clicks it may try in all. Lines that it has no time for count as lost. */
  private static readonly MAX_TRIES = 200;

  private tries = 0;

  constructor(
    private readonly sight: number,
    private readonly table: ParTable,
  ) {}

  /** The clicks that leave the mouse the fewest safe steps. */
  static tightestClicks(board: Board): Cube[] {
    const { grid } = board;
    const safe = board.safeSteps();
    const clicks = board.legalClicks();
    // Without new pieces, a click only closes the steps around it.
    const left = clicks.map((click) =>
      board.pieces.size > 0
        ? board.withSnake(click).safeSteps().length
        : safe.filter((step) => grid.distance(click, step) > (grid.isEdge(step) ? 0 : 1)).length,
    );
    const fewest = Math.min(...left);
    return clicks.filter((_, index) => left[index] === fewest);
  }

  /** Follows every tie. A click that lets the proved win slip counts as a loss. */
  *odds(board: Board): Job<Odds> {
    const par = yield* this.table.parOf(board);
    if (par === undefined) return LadderPlayer.LOST;
    if (par <= this.sight) return LadderPlayer.WON;
    const clicks = LadderPlayer.tightestClicks(board);
    let [worst, best] = [0, 0];
    for (const click of clicks) {
      const odds = yield* this.oddsAfter(board.withSnake(click));
      worst += odds.worst;
      best += odds.best;
    }
    return { worst: worst / clicks.length, best: best / clicks.length };
  }

  private *oddsAfter(grown: Board): Job<Odds> {
    if (++this.tries > LadderPlayer.MAX_TRIES) return LadderPlayer.LOST;
    yield;
    const replies = yield* this.table.bestReplies(grown);
    if (!replies) return LadderPlayer.LOST;
    let [worst, best] = [1, 0];
    for (const reply of replies) {
      const odds = yield* this.odds(reply);
      worst = Math.min(worst, odds.worst);
      best = Math.max(best, odds.best);
    }
    return { worst, best };
  }
}
