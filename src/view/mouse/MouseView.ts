import { Board } from '../../model/mouse/Board.ts';
import type { Cube, HexGrid } from '../../model/mouse/HexGrid.ts';
import type { MouseEvent, MouseGame, MouseSetup } from '../../model/mouse/MouseGame.ts';
import { WORLD_PIECES } from '../../model/mouse/pieces/pieces.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { PLAY } from '../puzzle/layout.ts';
import type { Mark } from '../puzzle/Mark.ts';
import { type Pointers, PuzzleView } from '../puzzle/PuzzleView.ts';
import { counted } from '../text/english.ts';
import { ACCENT, COLOUR, FONT, REGION, SPACE } from '../theme.ts';
import { ChaseView } from './ChaseView.ts';
import { CUBES } from './cubes.ts';
import { Ground } from './Ground.ts';
import { habitatOf } from './habitats.ts';
import { HexLayout } from './HexLayout.ts';
import { drawOutlook } from './outlook.ts';
import { lookOf } from './pieces.ts';
import { Lineage } from './snakes/Lineage.ts';
import { SnakeView } from './snakes/SnakeView.ts';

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

  static layoutOf(grid: HexGrid, area: Rect = PLAY.board): HexLayout {
    return new HexLayout(grid, area.grown(-6));
  }

  override get isMoving(): boolean {
    return this.chase.isMoving;
  }

  override react(events: readonly MouseEvent[], game: MouseGame): boolean {
    this.chase.react(events, game, MouseView.layoutOf(game.board.grid, this.area));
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
    this.area = REGION.main;
  }

  drawStill(painter: Painter, game: MouseGame): void {
    this.drawBoard(painter, game);
    this.drawStats(painter, game);
  }

  drawOutline(painter: Painter, { board }: MouseGame, cube: Cube, colour: string): void {
    const layout = MouseView.layoutOf(board.grid, this.area);
    CUBES.outline.draw(painter, layout.centreOf(cube), layout.size * 1.04, colour);
  }

  override drawBoard(painter: Painter, game: MouseGame): void {
    const { board } = game;
    const { grid } = board;
    const layout = MouseView.layoutOf(grid, this.area);
    // The editor's ground stays as it is while pieces come and go.
    const habitat = habitatOf(this.isEditing ? {} : game.setup);
    painter.cached(
      `${habitat.name} board ${grid.size} ${this.area.width}`,
      this.area.grown(6),
      (inner) => new Ground(layout, habitat).draw(inner, this.area, COLOUR.ground),
    );
    const legal =
      game.outcome === 'unfinished'
        ? board.legalClicks().filter((cube) => cube !== board.mouse)
        : [];
    for (const cube of legal)
      CUBES[this.kindOf(board, cube)].draw(painter, layout.centreOf(cube), layout.size);
    this.drawPieces(painter, layout, board, game.start, this.chase.newborn);
    for (const cube of legal.filter((cube) => board.pieces.has(cube)))
      CUBES.legalBadge.draw(painter, layout.centreOf(cube), layout.size);
  }

  override drawMoving(painter: Painter, game: MouseGame, blend: number): void {
    // The editor's board may have no mouse yet.
    if (game.board.mouse >= 0)
      this.chase.draw(painter, game, MouseView.layoutOf(game.board.grid, this.area), blend);
  }

  cellAt({ board }: MouseGame, point: Point, hovered?: Cube): Cube | undefined {
    return MouseView.layoutOf(board.grid, this.area).cubeAt(point, hovered);
  }

  /** The hovered cube is raised. The cursor is an outline. */
  override drawPointers(painter: Painter, game: MouseGame, { hovered, cursor }: Pointers): void {
    const { board } = game;
    const layout = MouseView.layoutOf(board.grid, this.area);
    if (hovered !== undefined && !this.chase.isHopping)
      this.drawRaised(painter, game, layout, hovered);
    if (cursor !== undefined) this.drawOutline(painter, game, cursor, COLOUR.text);
    if (!this.chase.isHopping) drawOutlook(painter, layout, board, hovered ?? cursor, this.area);
  }

  drawPreview(painter: Painter, area: Rect, setup: Partial<MouseSetup> = {}): void {
    const board = Board.of(
      setup.board ?? ['.....', 'SS...', '...M.', '.....', '..SS.'],
      WORLD_PIECES,
    );
    const layout = new HexLayout(board.grid, area.grown(-area.height / 22));
    const habitat = habitatOf(setup);
    painter.box(area, { fill: habitat.ground ?? COLOUR.well });
    const isTiny = layout.size < 20;
    if (!isTiny) new Ground(layout, habitat).draw(painter, area, COLOUR.well);
    for (const cube of board.grid.cubes) {
      const [kind, centre] = [this.kindOf(board, cube), layout.centreOf(cube)];
      if (isTiny) painter.disc(centre, layout.size * 0.42, { fill: MouseView.DOTS[kind] });
      else if (!['free', 'edge', 'snake'].includes(kind))
        CUBES[kind].draw(painter, centre, layout.size);
      if (isTiny) lookOf(board.pieces.get(cube))?.figure.draw(painter, centre, layout.size * 1.6);
    }
    if (!isTiny) this.drawPieces(painter, layout, board, board);
  }

  override centreOf({ board }: MouseGame, cube: Cube): Point {
    return MouseView.layoutOf(board.grid, this.area).centreOf(cube);
  }

  override drawMark(painter: Painter, { board }: MouseGame, place: Point, mark: Mark): void {
    const layout = MouseView.layoutOf(board.grid, this.area);
    const centre = layout.centreOf(board.grid.cubeAt(place));
    const isOnMouse = board.grid.cubeAt(place) === board.mouse;
    CUBES.outline.draw(painter, centre, layout.size * 1.04, mark.colour);
    mark.draw(
      painter,
      isOnMouse ? centre.shifted(layout.size * 0.36, -layout.size * 0.36) : centre,
      Math.max(9, layout.size * 0.2),
    );
  }

  /** The snakes and the new pieces, but for the `newborn`, which move. Bodies cross from cube to cube, so they come last. */
  private drawPieces(
    painter: Painter,
    layout: HexLayout,
    board: Board,
    start: Board,
    newborn: readonly Cube[] = [],
  ): void {
    const snakes = new SnakeView(layout, board.mouse);
    const { segments } = new Lineage(board, start);
    for (const { cube, isHatched } of segments)
      if (!isHatched || !newborn.includes(cube))
        CUBES.green.draw(painter, layout.centreOf(cube), layout.size);
    for (const [cube, piece] of board.pieces)
      lookOf(piece)?.figure.draw(painter, layout.centreOf(cube), layout.size);
    for (const segment of segments)
      if (!newborn.includes(segment.cube)) snakes.draw(painter, segment);
  }

  /** A snake's cube stays down, since raising it would cut the snake. */
  private drawRaised(
    painter: Painter,
    { board, setup }: MouseGame,
    layout: HexLayout,
    cube: Cube,
  ): void {
    const kind = this.kindOf(board, cube);
    if (kind === 'snake') return;
    const look = lookOf(board.pieces.get(cube));
    const figures = [
      kind === 'free' || kind === 'edge' ? habitatOf(setup)[kind] : CUBES[kind],
      cube === board.mouse ? look?.rim : look?.figure,
      look && kind === 'legal' ? CUBES.legalBadge : undefined,
    ];
    const centre = layout.centreOf(cube);
    CUBES.solid.draw(painter, centre, layout.size, '#000000cc');
    for (const figure of figures)
      figure?.draw(painter, centre.shifted(0, -layout.lift), layout.size);
  }

  private kindOf(board: Board, cube: Cube): CubeKind {
    const isEdge = board.grid.isEdge(cube);
    if (cube === board.mouse) return ChaseView.isCornered(board) ? 'cornered' : 'mouse';
    if (board.isSnake(cube)) return 'snake';
    if (!board.refusalOf(cube)) return isEdge ? 'legalEdge' : 'legal';
    return isEdge ? 'edge' : 'free';
  }

  private drawStats(painter: Painter, { board, score, outcome }: MouseGame): void {
    const { stats } = PLAY;
    const steps = board.grid.stepsToEdge(board.mouse);
    painter.card(stats);
    painter.label('Clicks', stats.at(SPACE.m, 26));
    painter.text(String(score), stats.at(SPACE.m, 64), { font: FONT.banner, colour: ACCENT.green });
    CUBES.snake.draw(painter, stats.at(stats.width - 52, 52), 68);
    painter.fill(stats.part(SPACE.m, 104, stats.width - 2 * SPACE.m, 1), COLOUR.line);
    const fate = { won: 'Caught', lost: 'Escaped', unfinished: counted(steps, 'step') }[outcome];
    const colour = steps > 1 || outcome === 'won' ? COLOUR.text : COLOUR.bad;
    painter.label(outcome === 'unfinished' ? 'To the edge' : 'The mouse', stats.at(SPACE.m, 124));
    painter.text(fate, stats.at(SPACE.m, 150), { font: FONT.title, colour });
    CUBES.mouse.draw(painter, stats.at(stats.width - 52, 140), 52);
  }
}
