import type { Point } from '../../model/Point.ts';
import { ticksIn } from '../../model/time.ts';
import type { Painter } from '../Painter.ts';
import { Sparks } from '../Sparks.ts';
import { ACCENT } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';
import { PLAY } from './layout.ts';

/** The stars on the card of a win. They light one by one, with sparks. */
export class StarReveal {
  /** The room that they take under the card's title. */
  static readonly HEIGHT = 68;
  private static readonly SIZE = 58;
  private static readonly TICKS_A_STAR = ticksIn(0.22);

  private readonly sparks = new Sparks();
  private stars = 0;
  private ticksLeft = 0;

  get isMoving(): boolean {
    return this.ticksLeft > 0 || !this.sparks.isEmpty;
  }

  start(stars: number): void {
    this.stars = stars;
    this.ticksLeft = stars * StarReveal.TICKS_A_STAR;
  }

  finish(): void {
    this.ticksLeft = 0;
    this.sparks.clear();
  }

  tick(): void {
    const { SIZE, TICKS_A_STAR } = StarReveal;
    this.sparks.tick();
    if (this.ticksLeft === 0 || --this.ticksLeft % TICKS_A_STAR !== 0) return;
    const place = this.stars - this.unlit - 3.5;
    this.sparks.burst(this.right.shifted(place * SIZE * 1.07, 0), ACCENT.gold, 16, 1.4);
  }

  draw(painter: Painter, stars: number, isHelped: boolean, blend: number): void {
    const shown = { stars: stars - this.unlit, isHelped: isHelped && this.unlit === 0 };
    drawStars(painter, this.right, shown, StarReveal.SIZE);
    this.sparks.draw(painter, blend);
  }

  private get unlit(): number {
    return Math.ceil(this.ticksLeft / StarReveal.TICKS_A_STAR);
  }

  private get right(): Point {
    return PLAY.tall.at(PLAY.tall.width / 2 + 1.605 * StarReveal.SIZE, 86);
  }
}
