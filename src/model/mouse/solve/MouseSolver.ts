import type { Job } from '../../Job.ts';
import type { Board } from '../Board.ts';
import type { Cube, HexGrid } from '../HexGrid.ts';
import type { MouseVerdict, Search } from '../Search.ts';
import { SolverBoard } from './SolverBoard.ts';
import { Zone } from './Zone.ts';

/**
 * Solves Catch the Mouse against any mouse: exactly up to six clicks, and with a bounded attempt
 * to prove an escape beyond that.
 *
 * An extra snake never hurts the player. So the search first lets the player pass, and finds the
 * mouse's plan and the zone that the plan depends on. Only clicks inside that zone can do better
 * than the pass, and each click that fails narrows the candidates further.
 *
 * New pieces bring two exceptions. A snake on cheese can hurt, and a player who is hemmed in may have
 * no harmless click to pass with.
 */
export class MouseSolver {
  static readonly MAX_CLICKS = 6;
  /** The solver, as the plain game is handed it. */
  static readonly SEARCH: Search = {
    maxClicks: MouseSolver.MAX_CLICKS,
    solve: (board) => new MouseSolver(board).solve(),
    winWithin: (board, clicks) => new MouseSolver(board).winWithin(clicks),
  };
  /** How many steps beyond the straight run to the edge a proof of escape may take. */
  private static readonly ESCAPE_DETOUR = 4;
  /** How many positions the proof of an escape may visit before it gives up. */
  private static readonly ESCAPE_WORK = 4000;
  private static readonly WORK_PER_PAUSE = 100;

  private readonly grid: HexGrid;
  private readonly position: SolverBoard;
  /** Whether the mouse must reach the edge, or need only outlast the player's clicks. */
  private mustEscape = false;
  /** Positions visited. */
  private work = 0;

  constructor(private readonly board: Board) {
    this.grid = board.grid;
    this.position = new SolverBoard(board);
  }

  /** The verdict with the player to move. */
  *solve(): Job<MouseVerdict> {
    for (let clicks = 1; clicks <= MouseSolver.MAX_CLICKS; clicks++) {
      const first = yield* this.winWithin(clicks);
      if (first !== undefined) return { verdict: 'win', clicks, first };
    }
    const escapeSteps = yield* this.proveEscape();
    return escapeSteps === undefined ? { verdict: 'unknown' } : { verdict: 'loss', escapeSteps };
  }

  /** A first click that forces a win within `clicks`, the catching one included. */
  *winWithin(clicks: number): Job<Cube | undefined> {
    const { mouse } = this.board;
    if (this.position.isNextToSnake(mouse)) return mouse;
    this.mustEscape = false;
    const answer = yield* this.playerTurn(mouse, clicks - 1);
    return answer instanceof Zone ? undefined : answer;
  }

  /** The fewest clicks that force a win, if `limit` are enough. */
  *par(limit: number = MouseSolver.MAX_CLICKS): Job<number | undefined> {
    for (let clicks = 1; clicks <= limit; clicks++) {
      if ((yield* this.winWithin(clicks)) !== undefined) return clicks;
    }
    return undefined;
  }

  /** Whether a new snake on this cube is allowed, and forces a win within `clicks`. */
  *clickWins(click: Cube, clicks: number): Job<boolean> {
    const { mouse } = this.board;
    if (clicks < 2 || click === mouse || this.board.refusalOf(click)) return false;
    this.mustEscape = false;
    const count = this.position.grow(click);
    const reply = yield* this.mouseTurn(mouse, clicks - 1);
    this.position.liftTo(count);
    return !reply;
  }

  /** The new snakes that force a win within `clicks`, nearest the mouse first, up to `most` of them. */
  *winningClicks(clicks: number, most = Infinity): Job<Cube[]> {
    const { mouse } = this.board;
    const winners: Cube[] = [];
    if (clicks < 2) return winners;
    this.mustEscape = false;
    let candidates = this.board
      .legalClicks()
      .filter((cube) => cube !== mouse)
      .sort((a, b) => this.grid.distance(mouse, a) - this.grid.distance(mouse, b) || a - b);
    for (let click = candidates.shift(); click !== undefined; click = candidates.shift()) {
      const count = this.position.grow(click);
      const reply = yield* this.mouseTurn(mouse, clicks - 1);
      this.position.liftTo(count);
      if (reply) candidates = this.narrowed(candidates, click, reply);
      else if (winners.push(click) >= most) break;
    }
    return winners;
  }

  private *proveEscape(): Job<number | undefined> {
    const { mouse } = this.board;
    const straight = this.grid.stepsToEdge(mouse);
    this.mustEscape = true;
    this.work = 0;
    for (let steps = straight; steps <= straight + MouseSolver.ESCAPE_DETOUR; steps++) {
      if ((yield* this.playerTurn(mouse, steps)) instanceof Zone) return steps;
    }
    return undefined;
  }

  /** The click that stops the mouse within `turns`, or the zone of the mouse's answers to all. */
  private *playerTurn(mouse: Cube, turns: number): Job<Cube | Zone> {
    if (turns === 0) return this.newZone();
    const { position } = this;
    const afterPass = yield* this.mouseTurn(mouse, turns);
    let candidates = position
      .clicks()
      .filter((cube) => afterPass?.contains(cube) ?? true)
      .sort((a, b) => this.grid.distance(mouse, a) - this.grid.distance(mouse, b) || a - b);
    if (!afterPass) {
      const harmless = candidates.filter((cube) => !position.isLure(cube));
      if (harmless.length >= turns || this.board.pieces.size === 0) return harmless[0] as Cube;
    }

    // A snake just outside the pass's zone would allow a click inside it, hence the margin.
    const zone = afterPass
      ? this.newZone().addZone(afterPass, 1)
      : this.newZone().addDisc(mouse, Infinity);
    for (let click = candidates.shift(); click !== undefined; click = candidates.shift()) {
      const count = position.grow(click);
      const reply = yield* this.mouseTurn(mouse, turns);
      position.liftTo(count);
      if (!reply) return click;
      zone.addZone(reply);
      candidates = this.narrowed(candidates, click, reply);
    }
    return zone;
  }

  /** The clicks that may yet beat the plan that answered `click`. One that needs the cheese gone proves nothing. */
  private narrowed(candidates: Cube[], click: Cube, reply: Zone): Cube[] {
    return this.position.isLure(click)
      ? candidates
      : candidates.filter((cube) => reply.contains(cube));
  }

  /** The zone of a plan that saves the mouse, if it has one. */
  private *mouseTurn(mouse: Cube, turns: number): Job<Zone | undefined> {
    if (++this.work % MouseSolver.WORK_PER_PAUSE === 0) yield;
    if (this.mustEscape && this.work > MouseSolver.ESCAPE_WORK) return undefined;
    const { position } = this;
    const steps = position.stepsFrom(mouse);
    const edge = steps.find((cube) => this.grid.isEdge(cube));
    if (edge !== undefined) return this.newZone().addDisc(edge, 0);

    const safe = steps
      .filter(
        (cube) =>
          !position.isNextToSnake(cube) &&
          (!this.mustEscape || this.grid.stepsToEdge(cube) < turns),
      )
      .map((cube) => ({ cube, danger: this.dangerAt(cube) }))
      .sort((a, b) => a.danger - b.danger);
    for (const { cube } of safe) {
      const eaten = position.eat(cube);
      const answer = yield* this.playerTurn(cube, turns - 1);
      position.putBack(cube, eaten);
      if (answer instanceof Zone) return answer.addDisc(cube, 1);
    }
    return undefined;
  }

  /** Orders the mouse's steps, so that a good one is usually tried first. */
  private dangerAt(cube: Cube): number {
    let danger = this.grid.stepsToEdge(cube) / 8;
    for (const snake of this.position.snakes) {
      const gap = this.grid.distance(cube, snake) - 1;
      danger += 4 / (gap * gap);
    }
    return danger;
  }

  private newZone(): Zone {
    return new Zone(this.grid, this.position.eggs);
  }
}
