import type { Memo } from '../../Game.ts';
import type { Job } from '../../Job.ts';
import type { Ending, Offer, Progress, Result } from '../../Mode.ts';
import { clamp } from '../../numbers.ts';
import { Random } from '../../Random.ts';
import { Campaign } from '../campaign/Campaign.ts';
import { type Grade, GRADES } from '../Grade.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { EndlessRecord } from '../rating/EndlessRecord.ts';
import { PlayerRating } from '../rating/PlayerRating.ts';
import { type Aftermath, PuzzleMode } from './PuzzleMode.ts';

/** Puzzles near the player's rating, from the classic rules and every world that is open. */
export class Endless extends PuzzleMode {
  /** How far from the wanted rating a puzzle may be, and how many are dealt to find one. */
  private static readonly SEARCH = { near: 50, tries: 6 };

  override readonly filedBy = 'grade';
  override readonly needsPar = true;
  override readonly countsGivingUp = true;
  override readonly isRated = true;

  /** A loss counts for nothing, since it can be undone. The board of a miss is kept, so that it can come back. */
  override notesOn(
    { board, seed }: PuzzleSetup,
    memo: Memo,
    { how, hadHint }: Ending,
  ): Partial<Result> {
    const counts = how === 'lost' ? 'no' : how === 'won' && !hadHint ? 'up' : 'down';
    return {
      rating: memo.get('rating'),
      counts,
      puzzle: counts === 'down' ? { board, seed } : undefined,
    };
  }

  override staysOnOffer(board: string | undefined, history: readonly Result[]): boolean {
    return !EndlessRecord.of(history).resultOn(board);
  }

  override offers(progress: Progress<PuzzleSetup>): Offer<PuzzleSetup>[] {
    const offer: Offer<PuzzleSetup> = {
      kind: 'endless',
      deal: () => this.onOffer(progress),
      // The home screen asks for every offer, and does not show this one.
      get rating() {
        return progress.rating();
      },
    };
    return this.dealer.grades ? [offer] : [];
  }

  /** Two puzzles that were missed never come back in a row. */
  override *newBoard(
    last: PuzzleSetup | undefined,
    progress: Progress<PuzzleSetup>,
  ): Job<PuzzleSetup> {
    const history = progress.history();
    const record = EndlessRecord.of(history);
    const latest = history.findLast(({ mode }) => mode === this);
    const missed = record.missed.find(
      ({ at, puzzle }) =>
        progress.now.getTime() - at >= EndlessRecord.COMES_BACK_AFTER_MS &&
        puzzle?.board.join() !== last?.board.join(),
    );
    const isAfterRepeat = latest && (record.resultOn(latest.board) ?? latest) !== latest;
    if (!missed?.puzzle || isAfterRepeat || !this.dealer.isBoard(missed.puzzle.board))
      return yield* this.dealNear(record.rating.wanted, progress);
    const { difficulty } = this.dealer.ownSetup(missed.puzzle.board, 'file');
    return { ...missed.puzzle, difficulty, deal: 'endless', grade: missed.grade as Grade };
  }

  /** What the latest result has done to the rating. */
  override aftermath(_setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Aftermath | undefined {
    const record = EndlessRecord.of(progress.history());
    const { history, value } = record.rating;
    const latest = progress.history().at(-1);
    if (latest?.mode !== this || latest.counts === 'no') return undefined;
    if (record.resultOn(latest.board) !== latest) return { kind: 'rating', value };
    return { kind: 'rating', value, change: value - (history.at(-2) ?? value) };
  }

  /** The puzzle on offer stays until it is solved or skipped. */
  private *onOffer(progress: Progress<PuzzleSetup>): Job<PuzzleSetup> {
    return (yield* progress.unfinished(this)) ?? (yield* this.newBoard(undefined, progress));
  }

  /** Above grade 5 this gives the hardest of several deals. */
  private *dealNear(wanted: number, progress: Progress<PuzzleSetup>): Job<PuzzleSetup> {
    const { near, tries } = Endless.SEARCH;
    const campaign = new Campaign(progress.levels, progress.results);
    const open = this.dealer.worlds.filter(({ name }) => campaign.isOpen(campaign.firstOf(name)));
    const random = new Random(progress.takeSeed(), 'endless');
    let grade = GRADES.find((one) => PlayerRating.OF_GRADE[one] + 2 * near >= wanted) ?? 5;
    let best: { setup: PuzzleSetup; gap: number } | undefined;
    for (let tried = 0; !best || (best.gap > near && tried < tries); tried++) {
      const setup = yield* this.dealer.dealGraded(
        grade,
        random.whole(0, Random.MAX_SEED),
        'endless',
        random.pick([undefined, ...open]),
      );
      const gap = ((yield* this.dealer.rate(setup)) ?? Infinity) - wanted;
      if (!best || Math.abs(gap) < best.gap) best = { setup, gap: Math.abs(gap) };
      if (Math.abs(gap) > 2 * near)
        grade = clamp(grade - Math.sign(gap), 1, GRADES.length) as Grade;
    }
    return best.setup;
  }
}
