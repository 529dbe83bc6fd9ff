import { type Direction, DIRECTIONS } from '../../model/maze/cells.ts';
import type { Maze, MazeEvent, MazeSetup } from '../../model/maze/Maze.ts';
import { MazeMap } from '../../model/maze/MazeMap.ts';
import type { Position } from '../../model/maze/Move.ts';
import type { PieceSet } from '../../model/maze/PieceSet.ts';
import { ClickToWalk } from '../../model/maze/walk/ClickToWalk.ts';
import type { Point } from '../../model/Point.ts';
import type { Par } from '../../model/puzzle/solve/Solver.ts';
import { Rect } from '../../model/Rect.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { PLAY } from '../puzzle/layout.ts';
import { Mark } from '../puzzle/Mark.ts';
import { type Pointers, PuzzleView } from '../puzzle/PuzzleView.ts';
import { ACCENT, COLOUR, REGION } from '../theme.ts';
import { MazeBoard } from './MazeBoard.ts';
import { MazeLayout } from './MazeLayout.ts';
import { MazeStats } from './MazeStats.ts';
import type { MazeLooks } from './pieces/MazeLook.ts';
import { Room } from './Room.ts';
import { RUNNER } from './runner.ts';
import { RunnerView } from './RunnerView.ts';
import { sceneryOf } from './sceneries.ts';

/** Shows a game of MazeRunner. The runner moves; the map, the trail and the figures are still. */
export class MazeView extends PuzzleView<Maze> {
  static readonly SPACE = PLAY.board.grown(-6);
  private static readonly PREVIEW = [
    '.'.repeat(20),
    '.G..WW.G..',
    '.WT....A..',
    '.W..A.W...',
    '....T.....',
    'A.WW..E...',
    '.GW.T.W...',
    '....G.A...',
    'SWW.T.G...',
  ];

  private readonly runner: RunnerView;
  private isWhole = false;
  /** The layout of the board that was shown last. */
  private fitted: { board?: readonly string[]; layout: MazeLayout } = {
    layout: new MazeLayout(MazeView.SPACE),
  };

  constructor(
    feedback: Feedback,
    private readonly pieces: PieceSet,
    private readonly looks: MazeLooks,
  ) {
    super();
    this.runner = new RunnerView(feedback, this.fitted.layout, looks);
  }

  override get isMoving(): boolean {
    return this.runner.isMoving;
  }

  override react(events: readonly MazeEvent[], maze: Maze): boolean {
    this.runner.react(events, this.layoutOf(maze), this.isShort(maze));
    return true;
  }

  override reset(): void {
    this.runner.reset();
  }

  override tick(): void {
    this.runner.tick();
  }

  override keepWhole(): void {
    this.isWhole = true;
    this.area = REGION.main;
    this.fitted = { layout: new MazeLayout(this.area.grown(-6)) };
  }

  drawStill(painter: Painter, maze: Maze, par?: Par): void {
    const possible = par?.verdict === 'win' ? par.prize : maze.gold + maze.map.find('gold').length;
    this.drawBoard(painter, maze);
    new MazeStats().draw(painter, maze, possible);
  }

  override drawBoard(painter: Painter, maze: Maze): void {
    // The editor's room stays as it is while pieces come and go, and has no flaws to be taken for cracks.
    const scenery = this.isWhole ? { ...sceneryOf({}), litter: [] } : sceneryOf(maze.setup);
    const version = `${scenery.flame} ${this.area.width} ${maze.map.find('wall').map(MazeMap.indexOf).join()}`;
    painter.cached(`room ${version}`, this.area, (inner) =>
      new Room(this.layoutOf(maze), scenery).draw(inner, this.area, maze.map),
    );
    this.boardOn(painter, maze).draw(maze.map, maze.trail);
  }

  drawOutline(painter: Painter, maze: Maze, cell: number, stroke: string): void {
    painter.box(this.layoutOf(maze).rectAt(cell), { stroke, width: 3 }, 4);
  }

  override drawMoving(painter: Painter, maze: Maze, blend: number): void {
    const [layout, { position, outcome }] = [this.layoutOf(maze), maze];
    this.runner.draw(painter, maze, layout, blend, this.isShort(maze));
    if (outcome !== 'unfinished' || this.runner.isRunning || this.isWhole) return;
    for (const { tile } of position.actors)
      this.looks[tile]?.drawIntent?.(painter, layout, position);
  }

  /** With no board, it shows the corner of a run, large enough to make out. */
  drawPreview(painter: Painter, area: Rect, setup: Partial<MazeSetup> = {}): void {
    const { board } = setup;
    const side = board
      ? Math.min(area.width, area.height) * 0.96
      : Math.ceil(area.width / 7) * MazeMap.SIZE;
    const layout = new MazeLayout(
      board ? Rect.around(area.centre, side, side) : area.part(0, area.height - side, side, side),
      board,
    );
    const trail = board
      ? [MazeMap.ENTRANCE]
      : [0, 1, 2, 3].map((step) => MazeMap.ENTRANCE.shifted(Math.max(0, step - 1), step ? -1 : 0));
    const map = MazeMap.of(board ?? MazeView.PREVIEW, this.pieces);
    new Room(layout, sceneryOf(setup)).draw(painter, area, map);
    painter.clipped(area, undefined, () => {
      new MazeBoard(painter, layout, this.looks).draw(map, trail);
      RUNNER.R[board ? 0 : 1].draw(
        painter,
        layout.rectOf(trail.at(-1) as Point).centre,
        layout.cellSize,
      );
    });
  }

  cellAt(maze: Maze, point: Point): number | undefined {
    const cell = this.layoutOf(maze).cellAt(point);
    return cell && MazeMap.indexOf(cell);
  }

  override drawFocus(painter: Painter): void {
    painter.box(this.area.grown(2), { stroke: COLOUR.muted, width: 2 }, 3);
  }

  /** Shows the walk that a click would take, and the stamina that it would leave. */
  override drawPointers(painter: Painter, maze: Maze, { hovered }: Pointers): void {
    const cell = MazeMap.CELLS[hovered ?? -1];
    if (!cell || this.runner.isRunning || cell.equals(maze.runner)) return;
    const steps = maze.forecast(new ClickToWalk(maze.position).to(MazeMap.indexOf(cell)) ?? []);
    const colour = steps.at(-1)?.isLost === false ? ACCENT.gold : COLOUR.bad;
    painter.box(this.layoutOf(maze).rectOf(cell).grown(-2), { stroke: colour, width: 2 }, 4);
    if (steps.length === 0) return;
    this.drawRouteFrom(painter, maze, () =>
      this.boardOn(painter, maze).drawRoute(maze.runner, steps, colour),
    );
    this.boardOn(painter, maze).drawStamina(steps.slice(-1), colour, -15);
    this.drawMovedActors(painter, maze, steps.at(-1)?.after, colour);
  }

  override centreOf(maze: Maze, cell: number): Point {
    return this.layoutOf(maze).rectAt(cell).centre;
  }

  override drawMark(painter: Painter, maze: Maze, direction: Direction, mark: Mark): void {
    const cell = this.layoutOf(maze).rectOf(maze.runner.plus(DIRECTIONS[direction]));
    this.drawMovedActors(painter, maze, maze.forecast([direction])[0]?.after, mark.colour);
    painter.box(cell, { stroke: mark.colour, width: 3 }, 4);
    const radius = Math.min(11, cell.width / 6);
    mark.draw(painter, cell.at(cell.width - radius - 2, radius + 2), radius);
  }

  override drawLines(
    painter: Painter,
    maze: Maze,
    played: readonly Direction[],
    best: readonly Direction[],
  ): void {
    const board = this.boardOn(painter, maze);
    const steps = maze.forecast(best);
    this.drawRouteFrom(painter, maze, () => {
      board.drawRoute(maze.runner, maze.forecast(played), Mark.MISTAKE.colour, 9);
      board.drawRoute(maze.runner, steps, Mark.BEST.colour, -13);
    });
    board.drawStamina(steps, Mark.BEST.colour, -13);
  }

  /** Where a walk would leave the guard and the crates, each in a ring of the walk's colour. */
  private drawMovedActors(
    painter: Painter,
    maze: Maze,
    after: Position | undefined,
    stroke: string,
  ): void {
    for (const { tile, cell } of after?.actors ?? []) {
      const stays = maze.position.actors.some((one) => one.tile === tile && one.cell === cell);
      // That the guard stands still is an answer too.
      if (stays && !this.looks[tile]?.drawIntent) continue;
      const { centre, width } = this.layoutOf(maze).rectAt(cell);
      if (!stays)
        painter.faded(0.6, () =>
          this.boardOn(painter, maze).drawPiece(tile, MazeMap.CELLS[cell] as Point),
        );
      painter.disc(centre, width * 0.48, { stroke, width: 2 });
    }
  }

  /** It has reached the exit without the gold that its puzzle asks for. */
  private isShort(maze: Maze): boolean {
    return maze.outcome === 'won' && !this.isSolved(maze);
  }

  private layoutOf({ setup: { board } }: Maze): MazeLayout {
    if (board !== this.fitted.board && !this.isWhole)
      this.fitted = { board, layout: new MazeLayout(this.area.grown(-6), board) };
    return this.fitted.layout;
  }

  private boardOn(painter: Painter, maze: Maze): MazeBoard {
    return new MazeBoard(painter, this.layoutOf(maze), this.looks);
  }

  /** Keeps a route from running over the runner. */
  private drawRouteFrom(painter: Painter, maze: Maze, draw: () => void): void {
    painter.clipped(
      this.layoutOf(maze).area,
      this.layoutOf(maze).rectOf(maze.runner).grown(-4),
      draw,
    );
  }
}
