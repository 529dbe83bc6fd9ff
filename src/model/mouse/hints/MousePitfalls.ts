import type { Job } from '../../Job.ts';
import { chooseByHabit, type Pitfalls } from '../../puzzle/rating/rating.ts';
import { Random } from '../../Random.ts';
import type { Board } from '../Board.ts';
import type { Cube } from '../HexGrid.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';
import { ParTable } from '../generate/ParTable.ts';

/** Chases the hard mouse with the habit of clicking near it, and of leaving it few safe steps. */
export class MousePitfalls {
  private static readonly WALKS = 4;

  private readonly table = new ParTable();
  private readonly random = new Random(0, 'mouse pitfalls');
  private readonly rightClicks = new Map<string, Cube[]>();

  constructor(private readonly start: Board) {}

  /** Undefined if there is no sure win. */
  *find(): Job<Pitfalls | undefined> {
    const par = yield* this.table.parOf(this.start);
    if (par === undefined) return undefined;
    const walks: number[][] = [];
    // A chase may take one click more than par.
    while (walks.length < MousePitfalls.WALKS)
      walks.push(yield* this.chase(this.start, Math.min(MouseSolver.MAX_CLICKS, par + 1)));
    return walks;
  }

  private *chase(board: Board, left: number): Job<number[]> {
    if (board.isNextToSnake(board.mouse)) return [];
    const key = `${board.rows().join()} ${left}`;
    const right = this.rightClicks.get(key) ?? (yield* new MouseSolver(board).winningClicks(left));
    this.rightClicks.set(key, right);
    const choices = board.legalClicks().map((click) => {
      const choice = board.withSnake(click);
      const dislike =
        3 * choice.safeSteps().length + Math.min(5, board.grid.distance(click, board.mouse));
      return { choice, weight: 1 / (1 << dislike), isRight: right.includes(click) };
    });
    const { risk, choice } = chooseByHabit(choices, this.random);
    const replies = choice && (yield* this.table.bestReplies(choice));
    return [risk, ...(replies ? yield* this.chase(this.random.pick(replies), left - 1) : [])];
  }
}
