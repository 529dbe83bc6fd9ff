import type { Point } from '../../model/Point.ts';
import { Court, SIDES, type Side } from '../../model/pong/Court.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { Tween } from '../Tween.ts';

/** The weight of a match: a paddle gives when it is hit, and a goal lights up. It is all for show. */
export class Impacts {
  /** How far a paddle is knocked back, in pixels. */
  private static readonly GIVE = 6;

  private readonly hits = { left: new Tween(0.2), right: new Tween(0.2) };
  private readonly flash = new Tween(0.7);
  private goal: { readonly scorer: Side; readonly at: Point } | undefined;

  get isMoving(): boolean {
    return this.flash.isRunning || SIDES.some((side) => this.hits[side].isRunning);
  }

  /** Whoever has just scored. */
  get scorer(): Side | undefined {
    return this.flash.isRunning ? this.goal?.scorer : undefined;
  }

  hit(side: Side): void {
    this.hits[side].start();
  }

  score(scorer: Side, at: Point): void {
    this.goal = { scorer, at };
    this.flash.start();
  }

  clear(): void {
    for (const tween of [this.flash, this.hits.left, this.hits.right]) tween.finish();
  }

  tick(): void {
    for (const tween of [this.flash, this.hits.left, this.hits.right]) tween.tick();
  }

  /** Where a paddle is drawn: knocked back by a hit, and springing home. */
  given(paddle: Rect, side: Side, blend: number): Rect {
    const give = Impacts.GIVE * (1 - this.hits[side].progress(blend));
    return paddle.part(Court.toward(side) * give, 0, paddle.width, paddle.height);
  }

  /** A burst of the scorer's colour where the ball went out, which runs along the goal line. */
  drawGoal(painter: Painter, court: Rect, colour: string, blend: number): void {
    if (!this.goal || !this.flash.isRunning) return;
    const { scorer, at } = this.goal;
    const progress = this.flash.progress(blend);
    const reach = court.height * Math.min(1, 2 * progress);
    painter.faded(1 - progress, () => {
      painter.glow(at, 128, `${colour}cc`);
      painter.fill(
        court.part(scorer === 'left' ? court.width - 8 : 0, at.y - court.top - reach, 8, 2 * reach),
        colour,
      );
    });
  }
}
