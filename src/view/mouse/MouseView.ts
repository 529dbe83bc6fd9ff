import { Board } from '../../model/mouse/Board.ts';
import type { Cube, HexGrid } from '../../model/mouse/HexGrid.ts';
import type { MouseEvent, MouseGame, MouseSetup } from '../../model/mouse/MouseGame.ts';
import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import { counted } from '../../model/text.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { Mark } from '../puzzle/Mark.ts';
import { type Landmark, type Pointers, PuzzleView } from '../puzzle/PuzzleView.ts';
import { ACCENT, COLOUR, FONT, REGION, SPACE } from '../theme.ts';
import { ChaseView } from './ChaseView.ts';
import { CUBES } from './cubes.ts';
import { Ground } from './Ground.ts';
import { habitatOf } from './habitats.ts';
import { HexLayout } from './HexLayout.ts';
import { drawOutlook } from './outlook.ts';
import { lookOf } from './pieces.ts';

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
  private isEditing = false;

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

  override keepWhole(): void {
    this.isEditing = true;
  }

  override landmarkOf(setup: Partial<MouseSetup>): Landmark {
    return habitatOf(setup).landmark;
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
    // The editor's ground stays as it is while pieces come and go.
    const habitat = habitatOf(this.isEditing ? {} : game.setup);
    painter.cached(`${habitat.name} board ${grid.size}`, REGION.board.grown(6), (inner) =>
      new Ground(layout, habitat).draw(inner, REGION.board, COLOUR.ground),
    );
    for (const cube of game.outcome === 'unfinished'
      ? board.legalClicks().filter((cube) => cube !== board.mouse)
      : []) {
      CUBES[this.kindOf(board, cube)].draw(painter, layout.centreOf(cube), layout.size);
    }
    for (const cube of board.snakes.filter((snake) => !this.chase.newborn.includes(snake))) {
      CUBES.snake.draw(painter, layout.centreOf(cube), layout.size);
    }
    this.drawLink(painter, layout);
    for (const cube of board.pieces.keys())
      this.drawPiece(painter, board, cube, layout.centreOf(cube), layout.size);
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
      const [kind, habitat] = [this.kindOf(board, hovered), habitatOf(game.setup)];
      const figure =
        kind === 'free' ? habitat.free[0] : kind === 'edge' ? habitat.edge : CUBES[kind];
      figure.draw(painter, centre.shifted(0, -layout.lift), layout.size);
      this.drawPiece(painter, board, hovered, centre.shifted(0, -layout.lift), layout.size);
    }
    if (cursor !== undefined) this.drawOutline(painter, game, cursor, COLOUR.text);
    if (!this.chase.isHopping) drawOutlook(painter, layout, board, hovered ?? cursor);
  }

  drawPreview(painter: Painter, area: Rect, setup: Partial<MouseSetup> = {}): void {
    const board = Board.of(setup.board ?? ['.....', 'SS...', '...M.', '.....', '..SS.']);
    const layout = new HexLayout(board.grid, area.grown(-area.height / 22));
    const habitat = habitatOf(setup);
    painter.box(area, { fill: habitat.ground ?? COLOUR.well });
    const isTiny = layout.size < 20;
    if (!isTiny) new Ground(layout, habitat).draw(painter, area, COLOUR.well);
    for (const cube of board.grid.cubes) {
      const [kind, centre] = [this.kindOf(board, cube), layout.centreOf(cube)];
      if (isTiny) painter.disc(centre, layout.size * 0.42, { fill: MouseView.DOTS[kind] });
      else if (kind !== 'free' && kind !== 'edge') CUBES[kind].draw(painter, centre, layout.size);
      this.drawPiece(painter, board, cube, centre, layout.size * (isTiny ? 1.6 : 1));
    }
  }

  override centreOf({ board }: MouseGame, cube: Cube): Point {
    return MouseView.layoutOf(board.grid).centreOf(cube);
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

  private drawPiece(painter: Painter, board: Board, cube: Cube, centre: Point, size: number): void {
    const look = lookOf(board.pieces.get(cube));
    const isCovered = board.isSnake(cube) || cube === board.mouse;
    (isCovered ? look?.rim : look?.figure)?.draw(painter, centre, size);
  }

  /** A dotted line between two cubes that are neighbours from afar. */
  private drawLink(painter: Painter, layout: HexLayout): void {
    const [from, to] = layout.grid.link?.map((cube) => layout.centreOf(cube)) ?? [];
    if (!from || !to) return;
    const dots = Math.round((6 * from.distanceTo(to)) / layout.size);
    for (const dot of range(dots - 2, 3))
      painter.disc(from.toward(to, dot / dots), layout.size / 28, { fill: '#d99a55b0' });
  }

  private kindOf(board: Board, cube: Cube): CubeKind {
    const isEdge = board.grid.isEdge(cube);
    if (cube === board.mouse) return ChaseView.isCornered(board) ? 'cornered' : 'mouse';
    if (board.isSnake(cube)) return 'snake';
    if (!board.refusalOf(cube)) return isEdge ? 'legalEdge' : 'legal';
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
