import { bounded, type Job } from '../../Job.ts';
import { range } from '../../numbers.ts';
import type { Reason } from '../../puzzle/solve/Reason.ts';
import type { Board } from '../Board.ts';
import type { Cube } from '../HexGrid.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';

/**
 * Proves what it takes to catch any mouse in the fewest clicks. Each reason rules out a tempting click: one that
 * does not let the mouse out at once.
 */
export class MouseReasoner {
  /** How many clicks ahead it looks for a cube that must be a snake. */
  private static readonly SIGHT = 3;
  /** The bound on each of its two searches. */
  private static readonly PAUSES = 3000;

  /** For each wrong click, the steps after which the mouse cannot be caught in time. */
  private readonly answers = new Map<Cube, Cube[]>();
  private readonly needs = new Map<string, Map<Cube, number>>();

  /** `par` is the fewest clicks that are sure to win from here. */
  constructor(
    private readonly board: Board,
    private readonly par: number,
  ) {}

  /**
   * `tried` are the clicks of an earlier try, and `isFromHere` whether it made them in this position. Undefined if a
   * search gave up and the others found nothing.
   */
  *reasons(tried: readonly Cube[] = [], isFromHere = false): Job<Reason[] | undefined> {
    if (this.par < 2) return [];
    const right = yield* bounded(this.sortClicks(), MouseReasoner.PAUSES);
    if (!right) return undefined;
    const snakes = yield* bounded(this.snakes(tried), MouseReasoner.PAUSES);
    const all = this.inOrder(right, snakes ?? [], isFromHere ? tried[0] : undefined);
    return snakes || all.length > 0 ? all : undefined;
  }

  /** Gives the right clicks, and notes the answers to the others. */
  private *sortClicks(): Job<Cube[]> {
    const { board } = this;
    const right = yield* new MouseSolver(board).winningClicks(this.par);
    for (const click of board.legalClicks().filter((cube) => !right.includes(cube)))
      this.answers.set(click, yield* this.answersTo(board.withSnake(click)));
    return right;
  }

  private inOrder(
    right: readonly Cube[],
    snakes: readonly Reason[],
    tried: Cube | undefined,
  ): Reason[] {
    const threats = this.threats();
    return [
      ...this.reply(tried, threats[0]?.cells),
      ...snakes.filter(({ fate }) => fate),
      ...threats,
      ...this.waits(right),
      ...snakes.filter(({ fate }) => !fate).slice(0, 2),
    ];
  }

  private *answersTo(grown: Board): Job<Cube[]> {
    const answers: Cube[] = [];
    for (const step of grown.safeSteps()) {
      const next = grown.withMouse(step);
      yield;
      if (
        next.hasMouseEscaped ||
        (yield* new MouseSolver(next).winWithin(this.par - 1)) === undefined
      )
        answers.push(step);
    }
    return answers;
  }

  private reply(click: Cube | undefined, threats: readonly Cube[] = []): Reason[] {
    const answers = this.answers.get(click ?? -1) ?? [];
    const step = answers.find((cube) => threats.includes(cube)) ?? answers[0];
    if (click === undefined || step === undefined) return [];
    return [{ claim: 'reply', cells: [click, step], isOrdered: true, fate: 'answered' }];
  }

  /** The fewest steps that between them answer every wrong click. */
  private threats(): Reason[] {
    if (!this.tempting(this.board).some((click) => this.answers.has(click))) return [];
    const all = [...this.answers.values()];
    const steps = [...new Set(all.flat())];
    const [cells] = range(1 << steps.length, 1)
      .map((bits) => steps.filter((_, index) => bits & (1 << index)))
      .filter((some) => all.every((answers) => answers.some((step) => some.includes(step))))
      .sort((a, b) => a.length - b.length);
    return cells ? [{ claim: 'steps', cells }] : [];
  }

  /** The pieces that a click could take now, and that no right click takes. */
  private waits(right: readonly Cube[]): Reason[] {
    const { board } = this;
    const tempting = this.tempting(board);
    const canTake = (clicks: readonly Cube[], cube: Cube): boolean =>
      clicks.some((click) => board.withSnake(click).isSnake(cube));
    return [...board.pieces]
      .filter(([cube]) => !board.isSnake(cube) && canTake(tempting, cube) && !canTake(right, cube))
      .slice(0, 1)
      .map(([cube, { letter }]) => ({ claim: 'wait', cells: [cube], pieces: [letter] }));
  }

  private *snakes(tried: readonly Cube[]): Job<Reason[]> {
    const { board, par } = this;
    const needs: [Cube, number][] = [];
    for (const [cube, times] of yield* this.needsOf(board, par, MouseReasoner.SIGHT)) {
      const isMove = times === 1 && !board.pieces.get(cube)?.hatches;
      if (!isMove && (yield* this.canNeglect(board, cube, times))) needs.push([cube, times]);
    }
    return needs
      .sort(([, a], [, b]) => a - b)
      .map(([cube, times]) => {
        const piece = board.pieces.get(cube);
        const isBroken =
          tried.length > 0 &&
          !tried
            .slice(0, times)
            .reduce((now, click) => now.withSnake(click), board)
            .isSnake(cube);
        return {
          ...{ claim: 'snake', cells: [cube], times },
          pieces: piece && [piece.letter],
          ...(isBroken && { fate: 'broken' }),
        };
      });
  }

  private tempting(board: Board): Cube[] {
    const exits = (click: Cube): Cube[] =>
      board
        .withSnake(click)
        .mouseSteps()
        .filter((step) => board.grid.isEdge(step));
    return board.legalClicks().filter((click) => exits(click).length === 0);
  }

  /** Whether tempting clicks can leave the cube free for so many turns, or until there are none. */
  private *canNeglect(board: Board, cube: Cube, turns: number): Job<boolean> {
    const clicks = this.tempting(board);
    yield;
    for (const grown of clicks.map((click) => board.withSnake(click))) {
      if (grown.isSnake(cube)) continue;
      if (turns === 1) return true;
      for (const step of grown.safeSteps())
        if (yield* this.canNeglect(grown.withMouse(step), cube, turns - 1)) return true;
    }
    return clicks.length === 0;
  }

  /** The cubes that no sure catch within `left` clicks can do without, each with the click by which it is a snake. */
  private *needsOf(board: Board, left: number, sight: number): Job<Map<Cube, number>> {
    const key = `${board.rows().join()} ${left} ${sight}`;
    let common = this.needs.get(key);
    if (common) return common;
    for (const click of sight > 0 ? yield* new MouseSolver(board).winningClicks(left) : []) {
      const grown = board.withSnake(click);
      const own = new Map(grown.snakes.slice(board.snakes.length).map((cube) => [cube, 1]));
      for (const next of grown.safeSteps().map((step) => grown.withMouse(step))) {
        yield;
        // A step that gives a click away leaves too many wins to look through, and they seldom share a cube.
        if (
          sight === 1 ||
          (left > 2 && (yield* new MouseSolver(next).winWithin(left - 2)) !== undefined)
        )
          continue;
        for (const [cube, by] of yield* this.needsOf(next, left - 1, sight - 1))
          own.set(cube, Math.min(by + 1, own.get(cube) ?? Infinity));
      }
      common = new Map(
        [...(common ?? own)].flatMap(([cube, by]) =>
          own.has(cube) ? [[cube, Math.max(by, own.get(cube) as number)] as const] : [],
        ),
      );
      if (common.size === 0) break;
    }
    this.needs.set(key, (common ??= new Map<Cube, number>()));
    return common;
  }
}
