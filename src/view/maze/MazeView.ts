import type { Maze, MazeEvent, MazeSetup } from '../../model/maze/Maze.ts';
import { DIRECTIONS, MazeMap, type Direction, type Tile } from '../../model/maze/MazeMap.ts';
import { WalkPlanner } from '../../model/maze/WalkPlanner.ts';
import type { Point } from '../../model/Point.ts';
import type { Par } from '../../model/puzzle/PuzzleRules.ts';
import { Rect } from '../../model/Rect.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { Mark } from '../puzzle/Mark.ts';
import type { Pointers, PuzzleView } from '../puzzle/PuzzleView.ts';
import type { SoundName } from '../sound/sounds.ts';
import { Sparks } from '../Sparks.ts';
import { ACCENT, COLOUR, FONT, RADIUS, REGION, SPACE } from '../theme.ts';
import { Tween } from '../Tween.ts';
import { MazeBoard } from './MazeBoard.ts';
import { MazeLayout } from './MazeLayout.ts';
import { MazeStats } from './MazeStats.ts';
import { PIECES } from './pieces.ts';

type Step = Extract<MazeEvent, { type: 'step' }>;

/** Shows a game of MazeRunner. The runner moves; the map, the trail and the figures are still. */
export class MazeView implements PuzzleView<Maze> {
  static readonly LAYOUT = new MazeLayout(REGION.board.grown(-6));
  private static readonly EFFECTS: Partial<
    Record<Tile, { sound: SoundName; text: string; colour: string }>
  > = {
    gold: { sound: 'coin', text: '+1 gold', colour: ACCENT.gold },
    apple: { sound: 'apple', text: '+3 stamina', colour: ACCENT.green },
    trap: { sound: 'trap', text: '-1 gold', colour: COLOUR.bad },
  };
  /** How long each step of a longer walk takes. */
  private static readonly WALK_TICKS = 7;
  private static readonly PREVIEW = [
    '.'.repeat(60),
    'A.WW..E...',
    '.GW.T.W...',
    '....G.A...',
    'SWW.T.G...',
  ];

  readonly ticksPerCommand = 72;
  private readonly stride = new Tween();
  private readonly caption = new Tween(0.6);
  private readonly sparks = new Sparks();
  /** The game has made a whole walk at once. These are the events that the runner has yet to show. */
  private waiting: MazeEvent[] = [];
  private step: Step | undefined;
  private stepTicks = 0;
  private captioned: Step | undefined;

  constructor(private readonly feedback: Feedback) {}

  get isMoving(): boolean {
    return this.stride.isRunning || this.caption.isRunning || !this.sparks.isEmpty;
  }

  react(events: readonly MazeEvent[]): boolean {
    this.reset();
    this.waiting = [...events];
    do this.showNext();
    while (this.feedback.isMotionReduced && this.waiting.length > 0);
    return true;
  }

  reset(): void {
    this.step = undefined;
    this.waiting = [];
    this.stride.finish();
    this.caption.finish();
    this.sparks.clear();
  }

  tick(): void {
    this.stride.tick();
    this.caption.tick();
    this.sparks.tick();
    if (this.waiting.length > 0 && ++this.stepTicks >= MazeView.WALK_TICKS) this.showNext();
  }

  drawStill(painter: Painter, maze: Maze, par?: Par): void {
    const possible = par?.verdict === 'win' ? par.prize : maze.gold + maze.map.find('gold').length;
    this.drawBoard(painter, maze);
    new MazeStats().draw(painter, maze, possible);
  }

  drawBoard(painter: Painter, maze: Maze): void {
    painter.box(
      MazeView.LAYOUT.area.grown(6),
      { fill: COLOUR.well, stroke: COLOUR.line },
      RADIUS.control,
    );
    this.boardOn(painter).draw(maze.map, maze.trail);
  }

  drawOutline(painter: Painter, _maze: Maze, cell: number, stroke: string): void {
    painter.box(MazeView.LAYOUT.rectOf(MazeMap.CELLS[cell] as Point), { stroke, width: 3 }, 4);
  }

  drawMoving(painter: Painter, { runner, outcome, map }: Maze, blend: number): void {
    const layout = MazeView.LAYOUT;
    const { from = runner, to = runner } = this.step ?? {};
    const progress =
      this.waiting.length > 0
        ? (this.stepTicks + blend) / MazeView.WALK_TICKS
        : this.stride.progress(blend);
    const cell = layout.rectOf(from.toward(to, progress));
    for (const event of this.waiting)
      if (event.type === 'step' && map.at(event.to) === 'empty')
        this.boardOn(painter).drawPiece(event.onto, event.to);
    // At the end the runner steps aside, to show what it ended on.
    const hasEnded = outcome !== 'unfinished' && !this.stride.isRunning;
    const isAside = hasEnded && map.at(runner) !== 'empty';
    if (hasEnded)
      painter.box(cell, { stroke: outcome === 'won' ? ACCENT.green : COLOUR.bad, width: 3 }, 4);
    PIECES.runner.draw(
      painter,
      isAside ? cell.centre.shifted(12, 12) : cell.centre,
      layout.cellSize * (isAside ? 0.58 : 0.9),
    );
    this.sparks.draw(painter, blend);
    this.drawCaption(painter, blend);
  }

  /** With no board, it shows the corner of a run, large enough to make out. */
  drawPreview(painter: Painter, area: Rect, { board }: Partial<MazeSetup> = {}): void {
    const side = board
      ? Math.min(area.width, area.height) * 0.96
      : Math.ceil(area.width / 7) * MazeMap.SIZE;
    const layout = new MazeLayout(
      board ? Rect.around(area.centre, side, side) : area.part(0, area.height - side, side, side),
    );
    const trail = board
      ? [MazeMap.ENTRANCE]
      : [0, 1, 2, 3].map((step) => MazeMap.ENTRANCE.shifted(Math.max(0, step - 1), step ? -1 : 0));
    painter.box(area, { fill: COLOUR.well });
    painter.clipped(area, undefined, () => {
      new MazeBoard(painter, layout).draw(
        MazeMap.of(board ?? MazeView.PREVIEW),
        board ? [] : trail,
      );
      PIECES.runner.draw(
        painter,
        layout.rectOf(trail.at(-1) as Point).centre,
        layout.cellSize * 0.9,
      );
    });
  }

  cellAt(_maze: Maze, point: Point): number | undefined {
    const cell = MazeView.LAYOUT.cellAt(point);
    return cell && MazeMap.indexOf(cell);
  }

  drawFocus(painter: Painter): void {
    painter.box(MazeView.LAYOUT.area.grown(6), { stroke: COLOUR.muted, width: 2 });
  }

  /** Shows the walk that a click would take, and the stamina that it would leave. */
  drawPointers(painter: Painter, maze: Maze, { hovered }: Pointers): void {
    const cell = MazeMap.CELLS[hovered ?? -1];
    if (!cell || this.stride.isRunning || cell.equals(maze.runner)) return;
    const steps = maze.forecast(new WalkPlanner(maze.map).between(maze.runner, cell) ?? []);
    const colour = steps.at(-1)?.isLost === false ? ACCENT.gold : COLOUR.bad;
    painter.box(MazeView.LAYOUT.rectOf(cell).grown(-2), { stroke: colour, width: 2 }, 4);
    if (steps.length === 0) return;
    this.drawRouteFrom(painter, maze, () =>
      this.boardOn(painter).drawRoute(maze.runner, steps, colour),
    );
    this.boardOn(painter).drawStamina(steps.slice(-1), colour, -15);
  }

  drawNudge(painter: Painter, _maze: Maze, cell: number): void {
    const { centre, width } = MazeView.LAYOUT.rectOf(MazeMap.CELLS[cell] as Point);
    painter.disc(centre, width * 0.52, { stroke: Mark.BEST.colour, width: 3 });
    painter.disc(centre, width * 0.64, { stroke: `${Mark.BEST.colour}66`, width: 2 });
  }

  drawMark(painter: Painter, { runner }: Maze, direction: Direction, mark: Mark): void {
    const cell = MazeView.LAYOUT.rectOf(runner.plus(DIRECTIONS[direction]));
    painter.box(cell, { stroke: mark.colour, width: 3 }, 4);
    mark.draw(painter, cell.at(cell.width - 13, 13), 11);
  }

  drawLines(
    painter: Painter,
    maze: Maze,
    played: readonly Direction[],
    best: readonly Direction[],
  ): void {
    const board = this.boardOn(painter);
    const steps = maze.forecast(best);
    this.drawRouteFrom(painter, maze, () => {
      board.drawRoute(maze.runner, maze.forecast(played), Mark.MISTAKE.colour, 9);
      board.drawRoute(maze.runner, steps, Mark.BEST.colour, -13);
    });
    board.drawStamina(steps, Mark.BEST.colour, -13);
  }

  private boardOn(painter: Painter): MazeBoard {
    return new MazeBoard(painter, MazeView.LAYOUT);
  }

  /** Keeps a route from running over the runner. */
  private drawRouteFrom(painter: Painter, { runner }: Maze, draw: () => void): void {
    painter.clipped(MazeView.LAYOUT.area, MazeView.LAYOUT.rectOf(runner).grown(-4), draw);
  }

  private showNext(): void {
    const event = this.waiting.shift();
    if (event?.type === 'step') this.showStep(event);
    else if (event) this.feedback.play(event.type === 'won' ? 'win' : 'loss');
    if (this.waiting[0] && this.waiting[0].type !== 'step') this.showNext();
  }

  private showStep(step: Step): void {
    const effect = MazeView.EFFECTS[step.onto];
    this.feedback.play(effect?.sound ?? 'step');
    if (this.feedback.isMotionReduced) return;
    this.step = step;
    this.stepTicks = 0;
    this.stride.start();
    if (step.onto === 'exit') this.sparks.celebrate(MazeView.LAYOUT.rectOf(step.to).centre);
    if (!effect || this.waiting[0]?.type === 'lost') return;
    this.captioned = step;
    this.caption.start();
  }

  private drawCaption(painter: Painter, blend: number): void {
    const step = this.caption.isRunning ? this.captioned : undefined;
    const effect = step && MazeView.EFFECTS[step.onto];
    if (!effect) return;
    const cell = MazeView.LAYOUT.rectOf(step.to);
    const at = cell.at(cell.width / 2, -4 - 12 * this.caption.progress(blend));
    const width = painter.measure(effect.text, FONT.label) + SPACE.m;
    painter.box(Rect.around(at, width, 22), { fill: COLOUR.ground, stroke: effect.colour }, 11);
    painter.text(effect.text, at, { font: FONT.label, colour: effect.colour, align: 'center' });
  }
}
