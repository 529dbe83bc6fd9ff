import type { Memo, Outcome } from '../../Game.ts';
import type { Job } from '../../Job.ts';
import type { Category, Offer, Progress, Result } from '../../Mode.ts';
import { clamp } from '../../numbers.ts';
import { Random } from '../../Random.ts';
import { Campaign } from '../Campaign.ts';
import { EndlessRecord } from '../EndlessRecord.ts';
import { type Grade, GRADES } from '../Grade.ts';
import { PlayerRating } from '../PlayerRating.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** Puzzles near the player's rating, from the classic rules and every world that is open. */
export class Endless extends PuzzleMode {
  /** How far from the wanted rating a puzzle may be, and how many are dealt to find one. */
  private static readonly SEARCH = { near: 50, tries: 6 };

  override readonly filedBy = 'grade';
  override readonly needsPar = true;
  override readonly countsGivingUp = true;
  override readonly keepsItsDeal = true;
  override readonly isRated = true;
  override readonly rule = 'A hint, Undo, or giving up after a move lowers your rating.';

  title({ grade = 1 }: Category): string {
    return `Endless, grade ${grade}`;
  }

  override heading(setup: PuzzleSetup, { history }: Progress<PuzzleSetup>): [string, string] {
    const { missed, rating } = EndlessRecord.of(history());
    const isBack = missed.some(
      ({ puzzle }) => puzzle?.seed === setup.seed && puzzle.board.join() === setup.board.join(),
    );
    const rest = isBack ? ' You missed this one before, so it is not rated.' : '';
    return [this.title(this.categoryOf(setup)), `Your rating is ${rating.value}.${rest}`];
  }

  /** The board of a miss is kept, so that it can come back. */
  override notesOn({ board, seed }: PuzzleSetup, memo: Memo, isClean: boolean): Partial<Result> {
    return { rating: memo.get('rating'), puzzle: isClean ? undefined : { board, seed } };
  }

  override offers(progress: Progress<PuzzleSetup>): Offer<PuzzleSetup>[] {
    const offer: Offer<PuzzleSetup> = {
      icon: 'endless',
      label: 'Endless',
      deal: () => this.onOffer(progress),
      // The home screen asks for every offer, and does not show this one.
      get detail() {
        return `At your rating: ${progress.rating()}`;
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
    const isAfterRepeat = latest && !record.isFirstEnding(latest);
    if (!missed?.puzzle || isAfterRepeat || !this.dealer.isBoard(missed.puzzle.board))
      return yield* this.dealNear(record.rating.wanted, progress);
    const { difficulty } = this.dealer.ownSetup(missed.puzzle.board, 'file');
    return { ...missed.puzzle, difficulty, deal: 'endless', grade: missed.grade as Grade };
  }

  override status(
    _setup: PuzzleSetup,
    outcome: Outcome,
    progress: Progress<PuzzleSetup>,
  ): string | undefined {
    if (outcome === 'unfinished') return undefined;
    const record = EndlessRecord.of(progress.history());
    const { history, value } = record.rating;
    const latest = progress.history().at(-1);
    if (!latest?.rating || !record.isFirstEnding(latest))
      return `Only a first try is rated, so you stay at ${value}.`;
    const change = value - (history.at(-2) ?? value);
    return `This puzzle is rated ${latest.rating}. You go ${change < 0 ? 'down' : 'up'} ${Math.abs(change)}, to ${value}.`;
  }

  /** The puzzle on offer stays until it is ended or given up. */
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
