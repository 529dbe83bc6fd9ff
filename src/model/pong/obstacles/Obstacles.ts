import { Point } from '../../Point.ts';
import type { Random } from '../../Random.ts';
import { Rect } from '../../Rect.ts';
import type { Ball } from '../Ball.ts';
import { Court } from '../Court.ts';
import type { Extra } from '../Extra.ts';
import type { Sight } from '../Match.ts';

export type ObstacleEvent = Readonly<{ type: 'obstacle'; at: Point }>;

/** Four solid blocks in the court. */
export class Obstacles implements Extra {
  readonly blocks: readonly Rect[];

  constructor(random: Random) {
    this.blocks = [112, 528].flatMap((y) => Obstacles.mirroredPair(y, random));
  }

  deflect(ball: Ball, random: Random): ObstacleEvent | undefined {
    const isHit = this.blocks.some((block) => ball.bounceOffBlock(block, random));
    return isHit ? { type: 'obstacle', at: ball.position } : undefined;
  }

  /** Two blocks, alike for both sides, off the lines a serve can take and clear of the walls. */
  private static mirroredPair(y: number, random: Random): Rect[] {
    const fromCentre = random.whole(160, 260);
    const height = 2 * random.whole(28, 44);
    const middle = y + random.whole(-8, 30) * Math.sign(Court.CENTRE.y - y);
    return [-1, 1].map((sign) =>
      Rect.around(new Point(Court.CENTRE.x + sign * fromCentre, middle), 28, height),
    );
  }
}

export function blocksIn(match: Sight): readonly Rect[] {
  return match.extra(Obstacles)?.blocks ?? [];
}
