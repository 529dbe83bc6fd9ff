import { Board } from '../../model/mouse/Board.ts';
import type { Cube, HexGrid } from '../../model/mouse/HexGrid.ts';
import type { MouseEvent, MouseGame, MouseSetup } from '../../model/mouse/MouseGame.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import { counted } from '../../model/text.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { Mark } from '../puzzle/Mark.ts';
import { PuzzleView, type Pointers } from '../puzzle/PuzzleView.ts';
import { ACCENT, COLOUR, FONT, REGION, SPACE } from '../theme.ts';
import { ChaseView } from './ChaseView.ts';
import { CUBES, EDGE_COLOUR } from './cubes.ts';
import { HexLayout } from './HexLayout.ts';

type CubeKind = 'free' | 'edge' | 'legal' | 'legalEdge' | 'snake' | 'mouse' | 'cornered';

/** Shows a game of Catch the Mouse. The mouse and the newest snake move; the rest is still. */
export class MouseView extends PuzzleView<MouseGame> {
  /** A thumbnail has room for no more than a dot a cube. */
  private static readonly DOTS: Record<CubeKind, string> = {
    free: '#343c4d',
    legal: '#343c4d',
    edge: '#7a6334',
    legalEdge: '#7a6334',
    snake: '#66df90',
    mouse: '#ff6f6f',
    cornered: '#ff6f6f',
  };

  private readonly chase: ChaseView;

  constructor(feedback: Feedback) {
    super();
    this.chase = new ChaseView(feedback);
  }

  static layoutOf(grid: HexGrid): HexLayout {
    return new HexLayout(grid, REGION.board.grown(-6));
  }

  override get isMoving(): boolean {
    return this.chase.isMoving;
  }

  override react(events: readonly MouseEvent[], game: MouseGame): boolean {
    this.chase.react(events, game, MouseView.layoutOf(game.board.grid));
    return true;
  }

  override reset(): void {
    this.chase.reset();
  }

  override tick(): void {
    this.chase.tick();
  }

  override focusOf({ board }: MouseGame): Point {
    return MouseView.layoutOf(board.grid).centreOf(board.mouse);
  }

  drawStill(painter: Painter, game: MouseGame): void {
    this.drawBoard(painter, game);
    this.drawStats(painter, game);
  }

  drawOutline(painter: Painter, { board }: MouseGame, cube: Cube, colour: string): void {
    const layout = MouseView.layoutOf(board.grid);
    CUBES.outline.draw(painter, layout.centreOf(cube), layout.size * 1.04, colour);
  }

  override drawBoard(painter: Painter, game: MouseGame): void {
    const { board } = game;
    const { grid } = board;
    const layout = MouseView.layoutOf(grid);
    painter.cached(`empty board ${grid.size}`, REGION.board.grown(6), (inner) => {
      this.drawRim(inner, layout, COLOUR.ground);
      for (const cube of grid.cubes)
        CUBES[grid.isEdge(cube) ? 'edge' : 'free'].draw(inner, layout.centreOf(cube), layout.size);
    });
    for (const cube of game.outcome === 'unfinished'
      ? board.legalClicks().filter((cube) => cube !== board.mouse)
      : []) {
      CUBES[this.kindOf(board, cube)].draw(painter, layout.centreOf(cube), layout.size);
    }
    for (const cube of board.snakes.filter((snake) => snake !== this.chase.newestSnake)) {
      CUBES.snake.draw(painter, layout.centreOf(cube), layout.size);
    }
  }

  override drawMoving(painter: Painter, game: MouseGame, blend: number): void {
    // The editor's board may have no mouse yet.
    if (game.board.mouse >= 0)
      this.chase.draw(painter, game, MouseView.layoutOf(game.board.grid), blend);
  }

  cellAt({ board }: MouseGame, point: Point, hovered?: Cube): Cube | undefined {
    return MouseView.layoutOf(board.grid).cubeAt(point, hovered);
  }

  /** The hovered cube is drawn again, raised. The cursor is an outline. */
  override drawPointers(painter: Painter, game: MouseGame, { hovered, cursor }: Pointers): void {
    const { board } = game;
    const layout = MouseView.layoutOf(board.grid);
    if (hovered !== undefined && !this.chase.isHopping) {
      const centre = layout.centreOf(hovered);
      CUBES.solid.draw(painter, centre, layout.size, '#000000cc');
      CUBES[this.kindOf(board, hovered)].draw(
        painter,
        centre.shifted(0, -layout.lift),
        layout.size,
      );
    }
    if (cursor !== undefined) this.drawOutline(painter, game, cursor, COLOUR.text);
  }

  drawPreview(painter: Painter, area: Rect, setup: Partial<MouseSetup> = {}): void {
    const board = Board.of(setup.board ?? ['.....', 'SS...', '...M.', '.....', '..SS.']);
    const layout = new HexLayout(board.grid, area.grown(-area.height / 22));
    painter.box(area, { fill: COLOUR.well });
    const isTiny = layout.size < 20;
    if (!isTiny) this.drawRim(painter, layout, COLOUR.well);
    for (const cube of board.grid.cubes) {
      const [kind, centre] = [this.kindOf(board, cube), layout.centreOf(cube)];
      if (isTiny) painter.disc(centre, layout.size * 0.42, { fill: MouseView.DOTS[kind] });
      else CUBES[kind].draw(painter, centre, layout.size);
    }
  }

  /** Lights the whole side on which that cube lies, or the mouse if it is the mouse's own. */
  override drawNudge(painter: Painter, { board: { grid } }: MouseGame, cell: Cube): void {
    const layout = MouseView.layoutOf(grid);
    for (const cube of grid.cubes) {
      const isLit = grid.isEdge(cell)
        ? grid.sidesOf(cube).includes(grid.sidesOf(cell)[0] ?? 'top')
        : cube === cell;
      if (isLit) CUBES.outline.draw(painter, layout.centreOf(cube), layout.size, Mark.BEST.colour);
    }
  }

  override drawMark(painter: Painter, { board }: MouseGame, place: Point, mark: Mark): void {
    const layout = MouseView.layoutOf(board.grid);
    const centre = layout.centreOf(board.grid.cubeAt(place));
    const isOnMouse = board.grid.cubeAt(place) === board.mouse;
    CUBES.outline.draw(painter, centre, layout.size * 1.04, mark.colour);
    mark.draw(
      painter,
      isOnMouse ? centre.shifted(layout.size * 0.36, -layout.size * 0.36) : centre,
      Math.max(9, layout.size * 0.2),
    );
  }

  /** A bright line all round the board: larger hexagons behind the edge, of which only the outside shows. */
  private drawRim(painter: Painter, layout: HexLayout, ground: string): void {
    const { grid, size } = layout;
    const line = Math.min(6, size / 7);
    const edge = grid.cubes.filter((cube) => grid.isEdge(cube));
    const inner = grid.cubes.filter((cube) => grid.stepsToEdge(cube) < 2);
    for (const [cubes, extra, colour] of [
      [edge, 2.2 * line, `${EDGE_COLOUR}24`],
      [edge, line, EDGE_COLOUR],
      [inner, 0.5, ground],
    ] as const)
      for (const cube of cubes)
        CUBES.solid.draw(painter, layout.centreOf(cube), size / 0.94 + extra, colour);
  }

  private kindOf(board: Board, cube: Cube): CubeKind {
    const isEdge = board.grid.isEdge(cube);
    if (cube === board.mouse) return ChaseView.isCornered(board) ? 'cornered' : 'mouse';
    if (board.isSnake(cube)) return 'snake';
    if (board.isNextToSnake(cube)) return isEdge ? 'legalEdge' : 'legal';
    return isEdge ? 'edge' : 'free';
  }

  private drawStats(painter: Painter, { board, score, outcome }: MouseGame): void {
    const { stats } = REGION;
    const steps = board.grid.stepsToEdge(board.mouse);
    painter.card(stats);
    painter.label('Clicks', stats.at(SPACE.m, 26));
    painter.text(String(score), stats.at(SPACE.m, 64), { font: FONT.banner, colour: ACCENT.green });
    CUBES.snake.draw(painter, stats.at(stats.width - 52, 52), 68);
    painter.fill(stats.part(SPACE.m, 104, stats.width - 2 * SPACE.m, 1), COLOUR.line);
    const fate = { won: 'Caught', lost: 'Escaped', unfinished: counted(steps, 'step') }[outcome];
    const colour = steps > 1 || outcome === 'won' ? COLOUR.text : COLOUR.bad;
    painter.label(
      outcome === 'unfinished' ? 'Mouse to the edge' : 'The mouse',
      stats.at(SPACE.m, 124),
    );
    painter.text(fate, stats.at(SPACE.m, 150), { font: FONT.title, colour });
    CUBES.mouse.draw(painter, stats.at(stats.width - 52, 140), 52);
  }
}
