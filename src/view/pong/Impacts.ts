import { Point } from '../../model/Point.ts';
import { Court, type Side, SIDES } from '../../model/pong/Court.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { Tween } from '../Tween.ts';

/** The weight of a match: a paddle gives when it is hit, and a goal stops the picture for a moment, lights up and shakes it. It is all for show. */
export class Impacts {
  /** How far a paddle is knocked back, in pixels, and how much further by the heaviest smash. */
  private static readonly GIVE = 6;
  private static readonly KICK = 14;

  private readonly hits = { left: new Tween(0.2), right: new Tween(0.2) };
  private readonly weights = { left: 0, right: 0 };
  private readonly flash = new Tween(0.7);
  private readonly freeze = new Tween(0.1);
  private readonly shake = new Tween(0.35);
  /** Where the paddles were drawn last, to hold them there during a freeze. */
  private readonly drawn: Partial<Record<Side, Rect>> = {};
  private goal: { readonly scorer: Side; readonly at: Point } | undefined;

  get isMoving(): boolean {
    return this.flash.isRunning || SIDES.some((side) => this.hits[side].isRunning);
  }

  /** Whoever has just scored. */
  get scorer(): Side | undefined {
    return this.flash.isRunning ? this.goal?.scorer : undefined;
  }

  /** Where the ball is held on the goal line, for as long as the picture stands still. */
  get frozenBall(): Point | undefined {
    return this.freeze.isRunning ? this.goal?.at : undefined;
  }

  /** How far the shake has thrown whatever moves. */
  jolt(blend: number): Point {
    const progress = this.shake.progress(blend);
    return new Point(Math.sin(40 * progress), Math.sin(31 * progress)).times(7 * (1 - progress));
  }

  /** `weight` is that of a smash, from 0 to 1. */
  hit(side: Side, weight = 0): void {
    this.weights[side] = weight;
    this.hits[side].start();
  }

  /** While another ball is in play, nothing may hide where the paddles are. */
  score(scorer: Side, at: Point, isRallyOver: boolean): void {
    if (isRallyOver) for (const tween of [this.freeze, this.shake]) tween.start();
    this.goal = { scorer, at };
    this.flash.start();
  }

  clear(): void {
    for (const tween of [this.flash, this.freeze, this.shake, this.hits.left, this.hits.right])
      tween.finish();
  }

  tick(): void {
    const running = this.freeze.isRunning
      ? [this.freeze]
      : [this.flash, this.shake, this.hits.left, this.hits.right];
    for (const tween of running) tween.tick();
  }

  /** Where a paddle is drawn: knocked back by a hit, and springing home. */
  given(paddle: Rect, side: Side, blend: number): Rect {
    const give =
      (Impacts.GIVE + Impacts.KICK * this.weights[side]) * (1 - this.hits[side].progress(blend));
    const { x, y } = this.jolt(blend);
    const moved = paddle.part(Court.toward(side) * give + x, y, paddle.width, paddle.height);
    return (this.drawn[side] = (this.freeze.isRunning && this.drawn[side]) || moved);
  }

  /** A burst of the scorer's colour where the ball went out, which runs along the goal line. */
  drawGoal(painter: Painter, court: Rect, colour: string, blend: number): void {
    if (!this.goal || !this.flash.isRunning) return;
    const { scorer, at } = this.goal;
    const progress = this.flash.progress(blend);
    const reach = court.height * Math.min(1, 0.15 + 4 * progress);
    painter.faded(1 - progress, () => {
      painter.glow(at, 128, `${colour}cc`);
      painter.fill(
        court.part(scorer === 'left' ? court.width - 8 : 0, at.y - court.top - reach, 8, 2 * reach),
        colour,
      );
    });
  }
}
