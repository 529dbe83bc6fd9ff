import { Point } from '../model/Point.ts';
import { Random } from '../model/Random.ts';
import { Rect } from '../model/Rect.ts';
import type { Painter } from './Painter.ts';
import { ACCENT } from './theme.ts';

interface Spark {
  readonly origin: Point;
  /** How far it gets in its whole life. */
  readonly travel: Point;
  readonly colour: string;
  readonly size: number;
  readonly life: number;
  age: number;
}

/** Bursts of sparks. They have a random stream of their own, so they cannot affect a game. */
export class Sparks {
  private readonly random = new Random(0, 'sparks');
  private sparks: Spark[] = [];

  get isEmpty(): boolean {
    return this.sparks.length === 0;
  }

  burst(origin: Point, colour: string, count: number, size = 1): void {
    for (let made = 0; made < count; made++) {
      const angle = this.random.between(0, 2 * Math.PI);
      const reach = this.random.between(1.5, 5) * (count + 8);
      const travel = new Point(Math.cos(angle) * reach, Math.sin(angle) * reach);
      this.sparks.push({
        origin,
        travel,
        colour,
        size: 5 * size,
        life: this.random.whole(26, 52) * size,
        age: 0,
      });
    }
  }

  /** For a win. */
  celebrate(origin: Point): void {
    for (const colour of Object.values(ACCENT)) this.burst(origin, colour, 32, 2);
  }

  clear(): void {
    this.sparks = [];
  }

  tick(): void {
    if (!this.isEmpty) this.sparks = this.sparks.filter((spark) => ++spark.age < spark.life);
  }

  /** They shrink instead of fading, and are square, because both are cheaper to draw. */
  draw(painter: Painter, blend: number): void {
    for (const { origin, travel, colour, size, life, age } of this.sparks) {
      const left = 1 - (age + blend) / life;
      const centre = origin.plus(travel.times(1 - left * left));
      painter.fill(Rect.around(centre, size * left, size * left), colour);
    }
  }
}
