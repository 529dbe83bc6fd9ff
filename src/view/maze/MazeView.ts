import { Maze, type MazeEvent } from '../../model/maze/Maze.ts';
import { COINS, DIRECTIONS, MazeMap, type Direction, type Tile } from '../../model/maze/MazeMap.ts';
import { range } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { Mark } from '../puzzle/Mark.ts';
import type { Pointers, PuzzleView } from '../puzzle/PuzzleView.ts';
import type { SoundName } from '../sound/sounds.ts';
import { Sparks } from '../Sparks.ts';
import { ACCENT, COLOUR, FONT, RADIUS, REGION, SPACE } from '../theme.ts';
import { Tween } from '../Tween.ts';
import { MazeLayout } from './MazeLayout.ts';
import { PIECES } from './pieces.ts';
import { Walls } from './Walls.ts';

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
  private static readonly FLOOR = ['#1a2234', '#1e283c'] as const;
  private static readonly LOW_STAMINA = 3;

  readonly ticksPerCommand = 72;
  private readonly stride = new Tween();
  private readonly caption = new Tween(0.6);
  private readonly sparks = new Sparks();
  private step: Extract<MazeEvent, { type: 'step' }> | undefined;

  constructor(private readonly feedback: Feedback) {}

  get isMoving(): boolean {
    return this.stride.isRunning || this.caption.isRunning || !this.sparks.isEmpty;
  }

  react(events: readonly MazeEvent[]): boolean {
    this.reset();
    for (const event of events) {
      if (event.type !== 'step') {
        this.feedback.play(event.type === 'won' ? 'win' : 'loss');
        continue;
      }
      this.feedback.play(MazeView.EFFECTS[event.onto]?.sound ?? 'step');
      if (this.feedback.isMotionReduced) continue;
      this.step = event;
      this.stride.start();
      if (event.onto === 'exit') this.sparks.celebrate(MazeView.LAYOUT.rectOf(event.to).centre);
      if (MazeView.EFFECTS[event.onto] && events.length === 1) this.caption.start();
    }
    return true;
  }

  reset(): void {
    this.step = undefined;
    this.stride.finish();
    this.caption.finish();
    this.sparks.clear();
  }

  tick(): void {
    this.stride.tick();
    this.caption.tick();
    this.sparks.tick();
  }

  drawStill(painter: Painter, maze: Maze): void {
    const layout = MazeView.LAYOUT;
    painter.box(layout.area.grown(6), { fill: COLOUR.well, stroke: COLOUR.line }, RADIUS.control);
    this.drawFloor(painter, MazeMap.CELLS, maze.trail, (cell) => layout.rectOf(cell));
    new Walls(maze.map, layout).draw(painter);
    for (const cell of MazeMap.CELLS) {
      const tile = maze.map.at(cell);
      if (tile !== 'empty' && tile !== 'wall')
        PIECES[tile].draw(painter, layout.rectOf(cell).centre, layout.cellSize * 0.92);
    }
    this.drawStats(painter, maze);
  }

  drawMoving(painter: Painter, { runner, outcome, map }: Maze, blend: number): void {
    const layout = MazeView.LAYOUT;
    const cell = layout.rectOf(
      (this.step?.from ?? runner).toward(runner, this.stride.progress(blend)),
    );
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

    const effect = this.step && MazeView.EFFECTS[this.step.onto];
    if (!effect || !this.caption.isRunning) return;
    const at = cell.at(cell.width / 2, -4 - 12 * this.caption.progress(blend));
    const width = painter.measure(effect.text, FONT.label) + SPACE.m;
    painter.box(
      cell.part((cell.width - width) / 2, at.y - cell.top - 11, width, 22),
      { fill: COLOUR.ground, stroke: effect.colour },
      11,
    );
    painter.text(effect.text, at, { font: FONT.label, colour: effect.colour, align: 'center' });
  }

  drawPreview(painter: Painter, area: Rect): void {
    const scene: readonly (readonly (keyof typeof PIECES | undefined)[])[] = [
      ['apple', undefined, 'trap', undefined, 'exit'],
      [undefined, undefined, 'runner', 'gold', undefined],
      ['gold', undefined, undefined, 'trap', 'apple'],
      ['entrance', undefined, 'apple', undefined, 'gold'],
    ];
    const trail = [
      new Point(0, 3),
      new Point(1, 3),
      new Point(1, 2),
      new Point(1, 1),
      new Point(2, 1),
    ];
    const size = Math.floor(Math.min((area.width - 16) / 5, (area.height - 16) / 4));
    const grid = Rect.around(area.centre, 5 * size, 4 * size);
    const rectOf = ({ x, y }: Point): Rect => grid.part(x * size, y * size, size, size);
    const cells = scene.flatMap((row, y) =>
      row.map((piece, x) => ({ piece, cell: new Point(x, y) })),
    );
    painter.box(area, { fill: COLOUR.well });
    this.drawFloor(
      painter,
      cells.map(({ cell }) => cell),
      trail,
      rectOf,
    );
    for (const { piece, cell } of cells)
      if (piece) PIECES[piece].draw(painter, rectOf(cell).centre, size * 0.92);
  }

  cellAt(_maze: Maze, point: Point): number | undefined {
    const cell = MazeView.LAYOUT.cellAt(point);
    return cell && MazeMap.indexOf(cell);
  }

  drawFocus(painter: Painter): void {
    painter.box(MazeView.LAYOUT.area.grown(6), { stroke: COLOUR.muted, width: 2 });
  }

  drawPointers(painter: Painter, maze: Maze, { hovered }: Pointers): void {
    MazeMap.CELLS.forEach((cell, index) => {
      if (maze.map.at(cell) === 'wall') return;
      const isNeighbour = maze.movesTo(cell) !== 'too-far';
      if (!isNeighbour && index !== hovered) return;
      const stroke = isNeighbour && index === hovered ? ACCENT.gold : COLOUR.outline;
      painter.box(
        MazeView.LAYOUT.rectOf(cell).grown(-2),
        { stroke, width: isNeighbour ? 2 : 1 },
        4,
      );
    });
  }

  drawMark(painter: Painter, { runner }: Maze, direction: Direction, mark: Mark): void {
    const cell = MazeView.LAYOUT.rectOf(runner.plus(DIRECTIONS[direction]));
    painter.box(cell, { stroke: mark.colour, width: 3 }, 4);
    mark.draw(painter, cell.at(cell.width - 13, 13), 11);
  }

  /** Draws cells, and the trail of steps taken over them. */
  private drawFloor(
    painter: Painter,
    cells: readonly Point[],
    trail: readonly Point[],
    rectOf: (cell: Point) => Rect,
  ): void {
    for (const cell of cells)
      painter.fill(rectOf(cell).grown(-1), MazeView.FLOOR[(cell.x + cell.y) % 2] as string);
    const steps = trail.map(rectOf);
    painter.line(
      steps.map(({ centre }) => centre),
      '#3a5a8c',
      4,
    );
    for (const { centre, width } of steps) painter.disc(centre, width * 0.09, { fill: '#6ea8f5' });
  }

  private drawStats(painter: Painter, { stamina, gold, moves }: Maze): void {
    const { stats } = REGION;
    const right = stats.width - SPACE.m;
    const colour = stamina > MazeView.LOW_STAMINA ? ACCENT.green : COLOUR.bad;
    painter.card(stats);
    painter.label('Stamina', stats.at(SPACE.m, 36));
    painter.text(String(stamina), stats.at(right, 32), {
      font: FONT.figure,
      colour,
      align: 'right',
    });
    const bar = stats.part(SPACE.m, 60, right - SPACE.m, 18);
    const segments = Math.max(Maze.START_STAMINA, stamina);
    for (const index of range(segments)) {
      painter.box(
        bar.column(index, segments, 3),
        index < stamina ? { fill: colour } : { stroke: COLOUR.line },
        2,
      );
    }
    painter.fill(stats.part(SPACE.m, 96, right - SPACE.m, 1), COLOUR.line);

    painter.label('Gold', stats.at(SPACE.m, 117));
    painter.text(String(gold), stats.at(SPACE.m, 146), { font: FONT.heading, colour: ACCENT.gold });
    for (const slot of range(COINS)) {
      const centre = stats.at(58 + slot * 26, 146);
      if (slot < gold) PIECES.gold.draw(painter, centre, 38);
      else painter.disc(centre, 9.5, { stroke: COLOUR.outline, width: 1.5 });
    }
    painter.label('Moves', stats.at(right, 117), 'right');
    painter.text(String(moves), stats.at(right, 146), { font: FONT.heading, align: 'right' });
  }
}
