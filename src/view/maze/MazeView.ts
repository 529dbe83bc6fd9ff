import { Maze, type MazeEvent } from '../../model/maze/Maze.ts';
import { COINS, DIRECTIONS, MazeMap, type Direction, type Tile } from '../../model/maze/MazeMap.ts';
import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { drawMarkBadge, MARK_COLOUR } from '../puzzle/marks.ts';
import type { MarkKind, PuzzleView } from '../puzzle/PuzzleView.ts';
import type { SoundName } from '../sound/sounds.ts';
import { Sparks } from '../Sparks.ts';
import { ACCENT, COLOUR, FONT, RADIUS, REGION, SPACE } from '../theme.ts';
import { Tween } from '../Tween.ts';
import { drawLabel } from '../widgets/parts.ts';
import { MazeLayout } from './MazeLayout.ts';
import { PIECES } from './pieces.ts';

const EFFECTS: Partial<Record<Tile, { sound: SoundName; text: string; colour: string }>> = {
  gold: { sound: 'coin', text: '+1 gold', colour: ACCENT.maze },
  apple: { sound: 'apple', text: '+3 stamina', colour: ACCENT.mouse },
  trap: { sound: 'trap', text: '-1 gold', colour: COLOUR.bad },
};
const FLOOR = ['#1a2234', '#1e283c'] as const;
const LOW_STAMINA = 3;

/** Shows a game of MazeRunner. The runner moves; the map, the trail and the figures are still. */
export class MazeView implements PuzzleView<Maze> {
  static readonly LAYOUT = new MazeLayout(REGION.board.grown(-6));

  private readonly stride = new Tween();
  private readonly caption = new Tween(0.6);
  private readonly sparks = new Sparks();
  private step: Extract<MazeEvent, { type: 'step' }> | undefined;

  constructor(private readonly feedback: Feedback) {}

  get isMoving(): boolean {
    return this.stride.isRunning || this.caption.isRunning || !this.sparks.isEmpty;
  }

  /** Draws cells, and the trail of steps taken over them. */
  static drawFloor(
    painter: Painter,
    cells: readonly Point[],
    trail: readonly Point[],
    rectOf: (cell: Point) => Rect,
  ): void {
    for (const cell of cells)
      painter.fill(rectOf(cell).grown(-1), FLOOR[(cell.x + cell.y) % 2] as string);
    const steps = trail.map(rectOf);
    painter.line(
      steps.map(({ centre }) => centre),
      '#3a5a8c',
      4,
    );
    for (const { centre, width } of steps) painter.disc(centre, width * 0.09, { fill: '#6ea8f5' });
  }

  react(events: readonly MazeEvent[]): boolean {
    this.reset();
    for (const event of events) {
      if (event.type !== 'step') {
        this.feedback.play(event.type === 'won' ? 'win' : 'loss');
        continue;
      }
      this.feedback.play(EFFECTS[event.onto]?.sound ?? 'step');
      if (this.feedback.isMotionReduced) continue;
      this.step = event;
      this.stride.start();
      if (event.onto === 'exit') this.sparks.celebrate(MazeView.LAYOUT.rectOf(event.to).centre);
      if (EFFECTS[event.onto] && events.length === 1) this.caption.start();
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
    MazeView.drawFloor(painter, MazeMap.CELLS, maze.trail, (cell) => layout.rectOf(cell));
    for (const cell of MazeMap.CELLS) {
      const tile = maze.map.at(cell);
      if (tile !== 'empty')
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
      painter.box(cell, { stroke: outcome === 'won' ? ACCENT.mouse : COLOUR.bad, width: 3 }, 4);
    PIECES.runner.draw(
      painter,
      isAside ? cell.centre.shifted(12, 12) : cell.centre,
      layout.cellSize * (isAside ? 0.58 : 0.9),
    );

    this.sparks.draw(painter, blend);

    const effect = this.step && EFFECTS[this.step.onto];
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

  drawMark(painter: Painter, { runner }: Maze, direction: Direction, kind: MarkKind): void {
    const cell = MazeView.LAYOUT.rectOf(runner.plus(DIRECTIONS[direction]));
    painter.box(cell, { stroke: MARK_COLOUR[kind], width: 3 }, 4);
    drawMarkBadge(painter, kind, cell.at(cell.width - 13, 13), 11);
  }

  private drawStats(painter: Painter, { stamina, gold, moves }: Maze): void {
    const { stats } = REGION;
    const right = stats.width - SPACE.m;
    const colour = stamina > LOW_STAMINA ? ACCENT.mouse : COLOUR.bad;
    painter.card(stats);
    drawLabel(painter, 'Stamina', stats.at(SPACE.m, 36));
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

    drawLabel(painter, 'Gold', stats.at(SPACE.m, 117));
    painter.text(String(gold), stats.at(SPACE.m, 146), { font: FONT.heading, colour: ACCENT.maze });
    for (const slot of range(COINS)) {
      const centre = stats.at(58 + slot * 26, 146);
      if (slot < gold) PIECES.gold.draw(painter, centre, 38);
      else painter.disc(centre, 9.5, { stroke: COLOUR.outline, width: 1.5 });
    }
    drawLabel(painter, 'Moves', stats.at(right, 117), 'right');
    painter.text(String(moves), stats.at(right, 146), { font: FONT.heading, align: 'right' });
  }
}
