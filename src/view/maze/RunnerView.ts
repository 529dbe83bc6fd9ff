import type { Direction } from '../../model/maze/cells.ts';
import type { Maze, MazeEvent, Step } from '../../model/maze/Maze.ts';
import { MazeMap } from '../../model/maze/MazeMap.ts';
import type { Tile } from '../../model/maze/Piece.ts';
import type { Point } from '../../model/Point.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { SoundName } from '../sound/sounds.ts';
import { ACCENT, COLOUR } from '../theme.ts';
import { Tween } from '../Tween.ts';
import { MazeBoard } from './MazeBoard.ts';
import { MazeEffects } from './MazeEffects.ts';
import type { MazeLayout } from './MazeLayout.ts';
import type { MazeLooks } from './pieces/MazeLook.ts';
import { RUNNER, RUNNER_AFTER } from './runner.ts';

/** Shows the runner and whatever moves with it. The game makes a whole walk at once, and this catches up a step at a time. */
export class RunnerView {
  private static readonly SOUNDS: Partial<Record<Tile, SoundName>> = {
    gold: 'coin',
    apple: 'apple',
    trap: 'trap',
  };
  /** How long each step of a longer walk takes. */
  private static readonly WALK_TICKS = 7;

  private readonly effects: MazeEffects;
  private stride = new Tween();
  /** The events that have yet to be shown. */
  private waiting: MazeEvent[] = [];
  private step: Step | undefined;
  /** Whether those events end at the exit with too little gold. */
  private endsShort = false;
  private stepTicks = 0;
  private stepLength = RunnerView.WALK_TICKS;

  constructor(
    private readonly feedback: Feedback,
    private layout: MazeLayout,
    private readonly looks: MazeLooks,
  ) {
    this.effects = new MazeEffects(looks);
  }

  get isRunning(): boolean {
    return this.stride.isRunning;
  }

  get isMoving(): boolean {
    return this.stride.isRunning || this.effects.isMoving;
  }

  /** A coin that is still in the air flies on, unless the game has jumped to another position. */
  react(events: readonly MazeEvent[], layout: MazeLayout, isShort: boolean): void {
    this.layout = layout;
    this.endsShort = isShort;
    if (events.length === 0) this.reset();
    this.waiting = [...events];
    do this.showNext();
    while (this.feedback.isMotionReduced && this.waiting.length > 0);
  }

  reset(): void {
    this.step = undefined;
    this.waiting = [];
    this.stride.finish();
    this.effects.clear();
  }

  tick(): void {
    this.stride.tick();
    this.effects.tick();
    if (this.waiting.length > 0 && ++this.stepTicks >= this.stepLength) this.showNext();
  }

  draw(painter: Painter, maze: Maze, layout: MazeLayout, blend: number, isShort: boolean): void {
    const { runner, trail, outcome, map } = maze;
    const { waiting, effects } = this;
    const { from = trail.at(-2) ?? runner, to = runner } = this.step ?? {};
    const walked = (this.stepTicks + blend) / this.stepLength;
    const progress = waiting.length > 0 ? walked : this.stride.progress(blend);
    const cell = layout.rectOf(from.toward(to, progress));
    this.drawPieces(painter, maze, layout, progress, blend);
    if (outcome === 'won' && !isShort && waiting.length === 0)
      effects.drawOpenDoor(painter, layout.rectOf(runner), blend);
    else
      painter.clipped(layout.area, undefined, () =>
        painter.glow(cell.centre, 1.4 * cell.width, '#ffe9b833'),
      );

    if (outcome === 'unfinished' || this.isRunning) {
      const isSliding = from.distanceTo(to) > 1;
      const pose = !this.isRunning ? 0 : progress < 0.6 || isSliding ? 1 : 2;
      const bob = this.isRunning && !isSliding ? 16 * progress * (1 - progress) : 0;
      RUNNER[this.facing(from, to)][pose].draw(
        painter,
        cell.centre.shifted(0, -3 - bob),
        cell.width * 1.04,
      );
    } else {
      // At the end the runner steps aside, to show what it ended on.
      const aside = map.at(runner) === 'empty' && maze.ending !== 'guard' ? 0 : cell.width / 4;
      const end = isShort ? 'short' : outcome;
      const stroke = { won: ACCENT.green, short: COLOUR.muted, lost: COLOUR.bad }[end];
      painter.box(cell, { stroke, width: 3 }, 4);
      RUNNER_AFTER[end].draw(
        painter,
        cell.centre.shifted(aside, aside / 2),
        cell.width * (aside ? 0.8 : 1),
      );
    }
    effects.draw(painter, layout, blend);
  }

  /** The floor as it was at the step on show, what happens to it, and the actors on their way. */
  private drawPieces(
    painter: Painter,
    maze: Maze,
    layout: MazeLayout,
    progress: number,
    blend: number,
  ): void {
    const board = new MazeBoard(painter, layout, this.looks);
    const step = this.isRunning ? this.step : undefined;
    const { map, changes } = step?.after ?? maze.position;
    if (map !== maze.map)
      for (const cell of layout.cells)
        if (map.at(cell) !== maze.map.at(cell)) board.drawPiece(map.at(cell), cell);
    this.effects.drawOnFloor(painter, layout, blend);
    for (const { tile, cell } of (step?.before ?? maze.position).actors) {
      const change = step && changes.find((one) => one.tile === tile && one.from === cell);
      const [from, to] = [cell, change?.to ?? cell].map((at) => MazeMap.CELLS[at]) as [
        Point,
        Point,
      ];
      board.drawPiece(tile, from.toward(to, progress));
    }
  }

  private facing(from: Point, to: Point): Direction {
    if (to.x !== from.x) return to.x < from.x ? 'L' : 'R';
    return to.y < from.y ? 'U' : 'D';
  }

  private showNext(): void {
    const event = this.waiting.shift();
    if (event?.type === 'step') this.showStep(event);
    else if (event && this.endsShort) this.feedback.play('refusal');
    else if (event) this.feedback.play(event.type === 'won' ? 'win' : 'loss');
    if (this.waiting[0] && this.waiting[0].type !== 'step') this.showNext();
  }

  private showStep(step: Step): void {
    const at = this.layout.rectOf(step.to).centre;
    this.feedback.play(RunnerView.SOUNDS[step.onto] ?? 'step', at);
    const { changes } = step.after;
    for (const { tile } of changes) this.feedback.play(this.looks[tile]?.sound ?? 'step', at);
    if (this.feedback.isMotionReduced) return;
    // A slide takes longer than a step.
    const cells = changes.map(({ from, to }) =>
      (MazeMap.CELLS[from] as Point).distanceTo(MazeMap.CELLS[to] as Point),
    );
    const slowness = 1 + Math.max(1, step.from.distanceTo(step.to), ...cells) / 3 - 1 / 3;
    this.stride = new Tween(0.12 * slowness);
    this.stepLength = RunnerView.WALK_TICKS * slowness;
    this.step = step;
    this.stepTicks = 0;
    this.stride.start();
    if (step.onto === 'exit' && this.endsShort) return;
    this.effects.start(step, this.layout, this.waiting[0]?.type === 'lost');
  }
}
