import type { Maze, MazeEvent } from '../../model/maze/Maze.ts';
import type { Direction, Tile } from '../../model/maze/MazeMap.ts';
import type { Point } from '../../model/Point.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { SoundName } from '../sound/sounds.ts';
import { ACCENT, COLOUR } from '../theme.ts';
import { Tween } from '../Tween.ts';
import { MazeBoard } from './MazeBoard.ts';
import { MazeEffects, type Step } from './MazeEffects.ts';
import type { MazeLayout } from './MazeLayout.ts';
import { RUNNER, RUNNER_AFTER } from './runner.ts';

/** Shows the runner. The game makes a whole walk at once, and this catches up a step at a time. */
export class RunnerView {
  private static readonly SOUNDS: Partial<Record<Tile, SoundName>> = {
    gold: 'coin',
    apple: 'apple',
    trap: 'trap',
  };
  /** How long each step of a longer walk takes. */
  private static readonly WALK_TICKS = 7;

  private readonly stride = new Tween();
  private readonly effects: MazeEffects;
  /** The events that have yet to be shown. */
  private waiting: MazeEvent[] = [];
  private step: Step | undefined;
  private stepTicks = 0;

  constructor(
    private readonly feedback: Feedback,
    private readonly layout: MazeLayout,
  ) {
    this.effects = new MazeEffects(layout);
  }

  get isRunning(): boolean {
    return this.stride.isRunning;
  }

  get isMoving(): boolean {
    return this.stride.isRunning || this.effects.isMoving;
  }

  /** A coin that is still in the air flies on, unless the game has jumped to another position. */
  react(events: readonly MazeEvent[]): void {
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
    if (this.waiting.length > 0 && ++this.stepTicks >= RunnerView.WALK_TICKS) this.showNext();
  }

  draw(painter: Painter, { runner, trail, outcome, map }: Maze, blend: number): void {
    const { layout, waiting, effects } = this;
    const { from = trail.at(-2) ?? runner, to = runner } = this.step ?? {};
    const walked = (this.stepTicks + blend) / RunnerView.WALK_TICKS;
    const progress = waiting.length > 0 ? walked : this.stride.progress(blend);
    const cell = layout.rectOf(from.toward(to, progress));
    for (const event of waiting)
      if (event.type === 'step' && map.at(event.to) === 'empty')
        new MazeBoard(painter, layout).drawPiece(event.onto, event.to);
    if (outcome === 'won' && waiting.length === 0)
      effects.drawOpenDoor(painter, layout.rectOf(runner), blend);
    else
      painter.clipped(layout.area, undefined, () =>
        painter.glow(cell.centre, 1.4 * cell.width, '#ffe9b833'),
      );

    if (outcome === 'unfinished' || this.isRunning) {
      const pose = !this.isRunning ? 0 : progress < 0.6 ? 1 : 2;
      const bob = this.isRunning ? 16 * progress * (1 - progress) : 0;
      RUNNER[this.facing(from, to)][pose].draw(
        painter,
        cell.centre.shifted(0, -3 - bob),
        cell.width * 1.04,
      );
    } else {
      // At the end the runner steps aside, to show what it ended on.
      const aside = map.at(runner) === 'empty' ? 0 : 13;
      painter.box(cell, { stroke: outcome === 'won' ? ACCENT.green : COLOUR.bad, width: 3 }, 4);
      RUNNER_AFTER[outcome].draw(
        painter,
        cell.centre.shifted(aside, aside / 2),
        cell.width * (aside ? 0.8 : 1),
      );
    }
    effects.draw(painter, blend);
  }

  private facing(from: Point, to: Point): Direction {
    if (to.x !== from.x) return to.x < from.x ? 'L' : 'R';
    return to.y < from.y ? 'U' : 'D';
  }

  private showNext(): void {
    const event = this.waiting.shift();
    if (event?.type === 'step') this.showStep(event);
    else if (event) this.feedback.play(event.type === 'won' ? 'win' : 'loss');
    if (this.waiting[0] && this.waiting[0].type !== 'step') this.showNext();
  }

  private showStep(step: Step): void {
    this.feedback.play(RunnerView.SOUNDS[step.onto] ?? 'step');
    if (this.feedback.isMotionReduced) return;
    this.step = step;
    this.stepTicks = 0;
    this.stride.start();
    this.effects.start(step, this.waiting[0]?.type === 'lost');
  }
}
