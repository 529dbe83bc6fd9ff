import type { CommandOf } from '../../Game.ts';
import { bounded, type Job, ready } from '../../Job.ts';
import type { Grade } from '../Grade.ts';
import type { PuzzleGame } from '../PuzzleGame.ts';
import type { PuzzleRules } from '../PuzzleRules.ts';
import type { Advice, Win } from './Solver.ts';
import type { Way, WayFinder, Ways } from './WayFinder.ts';

/** Cells are numbered in reading order. */
export interface IdlePieces {
  /** The cells of the pieces that do not matter. */
  readonly cells: readonly number[];
  /** The cells of those on which a search gave up. */
  readonly unsure: readonly number[];
}

/** What is known of a board, in the order in which it is found. `none` is for a board with no par to speak of. */
export interface Appraisal<G extends PuzzleGame = PuzzleGame> {
  readonly par: Advice<CommandOf<G>>;
  readonly grade: Grade | 'none' | 'too-large';
  /** More than one means that there is a second way. It holds `MOST_WAYS` at most. */
  readonly ways: readonly Way<G>[] | 'none' | 'too-large';
  readonly idle: IdlePieces | 'none' | 'too-large';
}

/** Judges a board for its author: its par, its grade, the ways to reach par, and the pieces that do not matter. */
export class Appraiser<G extends PuzzleGame = PuzzleGame> {
  static readonly MOST_WAYS = 9;
  /** For the search of the ways, and again for each piece. */
  private static readonly PAUSES = 10_000;

  constructor(
    private readonly rules: PuzzleRules<G>,
    private readonly board: readonly string[],
    private readonly pauses = Appraiser.PAUSES,
  ) {}

  /** `onStage` is given all that is known so far, each time that there is more. */
  *run(onStage?: (found: Partial<Appraisal<G>>) => void): Job<Appraisal<G>> {
    const { solver, wayFinder } = this.rules;
    const game = this.gameOn(this.board);
    const par = yield* solver?.advise(game) ?? ready({ verdict: 'unknown' } as const);
    onStage?.({ par });
    const grade = yield* this.grade(game, par);
    onStage?.({ par, grade });

    let ways: Appraisal<G>['ways'] =
      wayFinder && par.verdict !== 'loss' && par.verdict !== 'unknown' ? 'too-large' : 'none';
    let idle: Appraisal<G>['idle'] = ways;
    if (wayFinder && par.verdict === 'win') {
      const found = yield* bounded(wayFinder.find(game, par), this.pauses);
      if (found) {
        ways = found.distinct.slice(0, Appraiser.MOST_WAYS);
        onStage?.({ par, grade, ways });
        idle = yield* this.idlePieces(wayFinder, par, found);
      }
    }
    onStage?.({ par, grade, ways, idle });
    return { par, grade, ways, idle };
  }

  private *grade(game: G, { verdict }: Advice<unknown>): Job<Appraisal['grade']> {
    const { grades } = this.rules;
    if (!grades || grades.covers?.(game) === false) return 'none';
    if (verdict === 'win') return (yield* grades.of(game)) ?? 'too-large';
    return verdict === 'too-large' ? verdict : 'none';
  }

  private *idlePieces(
    finder: WayFinder<G>,
    par: Win<CommandOf<G>>,
    ways: Ways<G>,
  ): Job<IdlePieces> {
    const [cells, unsure]: [number[], number[]] = [[], []];
    for (const piece of finder.piecesOf(this.gameOn(this.board))) {
      yield;
      const rows = this.board.map((row, y) =>
        row.replace(/./g, (letter, x: number) =>
          piece.cells.includes(y * row.length + x) ? '.' : letter,
        ),
      );
      if (!this.rules.isBoard(rows)) continue;
      const isIdle = yield* bounded(
        this.solvesAlike(this.gameOn(rows), finder, par, ways),
        this.pauses,
      );
      if (isIdle !== false) (isIdle ? cells : unsure).push(...(piece.face ?? piece.cells));
    }
    return { cells: cells.sort((a, b) => a - b), unsure: unsure.sort((a, b) => a - b) };
  }

  /** Whether another board has this par, and no way to it but these. Undefined if a search gave up. */
  private *solvesAlike(
    other: G,
    finder: WayFinder<G>,
    par: Win<CommandOf<G>>,
    ways: Ways<G>,
  ): Job<boolean | undefined> {
    const known = new Set<string | undefined>();
    for (const play of ways.plays) {
      known.add(finder.nameOf(other, play, par));
      yield;
    }
    known.delete(undefined);
    if (known.size === 0) return false;

    const best = yield* this.rules.solver?.advise(other) ?? ready(undefined);
    if (!best || best.verdict === 'too-large') return undefined;
    if (best.verdict !== 'win' || best.moves !== par.moves || best.prize !== par.prize)
      return false;
    const found = yield* finder.find(other, best);
    if (!found) return undefined;
    for (const play of found.plays) {
      if (!known.has(finder.nameOf(other, play, best))) return false;
      yield;
    }
    return true;
  }

  private gameOn(rows: readonly string[]): G {
    return this.rules.start(this.rules.ownSetup(rows, 'trial'));
  }
}
