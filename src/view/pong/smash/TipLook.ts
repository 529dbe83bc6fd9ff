import { clamp, range } from '../../../model/numbers.ts';
import { Point } from '../../../model/Point.ts';
import { Court, type Side } from '../../../model/pong/Court.ts';
import type { Sight } from '../../../model/pong/Match.ts';
import type { PongEvent } from '../../../model/pong/PongGame.ts';
import { Stance } from '../../../model/pong/smash/tips/Stance.ts';
import { TipSmash } from '../../../model/pong/smash/tips/TipSmash.ts';
import { Rect } from '../../../model/Rect.ts';
import type { Painter } from '../../Painter.ts';
import type { Sound } from '../../sound/sounds.ts';
import { TIP_WORDS } from '../../text/pong/tipWords.ts';
import { COLOUR } from '../../theme.ts';
import { type Blow, HOT, type SmashLook } from './SmashLook.ts';
import { CRACKLES, THUDS } from './tipSounds.ts';

const FULL = Stance.FULL_TIPS;
const ARROWS = 3;

/** Shows the smash that burns the paddle's tips. Its shapes move and fade but keep their size, so that each is one sprite. */
export class TipLook implements SmashLook {
  readonly words = TIP_WORDS;

  private constructor(
    private readonly smash: TipSmash,
    private readonly match: Sight,
  ) {}

  static of(match: Sight): TipLook | undefined {
    const smash = TipSmash.of(match);
    return smash && new TipLook(smash, match);
  }

  soundOf(side: Side): Sound | undefined {
    const { isPlanted, burnt } = this.smash.stanceOf(side);
    if (!isPlanted) return undefined;
    // The first crackle waits for the plant to be heard.
    return CRACKLES[Math.floor((CRACKLES.length * burnt) / FULL - 0.5)] ?? 'plant';
  }

  firesOf(side: Side): readonly Point[] {
    const { isPlanted, tips } = this.smash.stanceOf(side);
    if (!isPlanted || tips <= 0) return [];
    const { centre, height } = this.match.players[side].paddle.bounds();
    return [-1, 1].map((end) => centre.shifted(0, (end * height) / 2));
  }

  blowOf(smash: PongEvent): Blow {
    const weight = 'burnt' in smash ? clamp(Number(smash.burnt) / FULL, 0, 1) : 0;
    const sound = THUDS[Math.round(weight * (THUDS.length - 1))] as Sound;
    return { sound, sparks: Math.round(14 + 20 * weight), weight };
  }

  drawSide(painter: Painter, side: Side, paddle: Rect): Rect {
    const { tips, burnt, isPlanted, bend } = this.smash.stanceOf(side);
    const body = Rect.around(paddle.centre, paddle.width, Math.round(paddle.height - tips));
    // Their glow comes up in steps, so that it seldom has to be laid again.
    if (tips > 0)
      painter.faded(Math.min(1, Math.ceil(tips / 2) / 4), () =>
        this.drawTips(painter, paddle, body, isPlanted),
      );
    if (isPlanted) {
      this.drawClamp(painter, paddle.centre);
      this.drawShot(painter, paddle.centre, new Point(-Court.toward(side), 0.75 * bend), burnt);
    }
    return body;
  }

  /** Each slides out from under the body. A dark seam parts them, since a paddle may be gold itself. */
  private drawTips(painter: Painter, paddle: Rect, body: Rect, isBurning: boolean): void {
    const length = FULL / 2 + 8;
    const [core, halo] = isBurning ? ['#ff7a2e', '#ff5a1f'] : ['#ffe58f', HOT];
    for (const end of [-1, 1]) {
      const along = (distance: number): Point => paddle.centre.shifted(0, end * distance);
      const tip = Rect.around(along((paddle.height - length) / 2), paddle.width, length);
      painter.cached(`tip ${core} ${end}`, tip.grown(10), (inner) => {
        inner.glow(along(paddle.height / 2 - 7), 17, `${halo}ff`);
        inner.box(tip.grown(2), { fill: `${halo}40` }, 7);
        inner.box(tip, { fill: core }, 5);
        if (isBurning)
          inner.box(Rect.around(along(paddle.height / 2 - 4), 10, 6), { fill: '#fff3c4' }, 3);
      });
      if (paddle.height - body.height > 8)
        painter.fill(Rect.around(along(body.height / 2), paddle.width, 4), COLOUR.ink);
    }
  }

  /** A jaw on each side of a paddle that cannot move. */
  private drawClamp(painter: Painter, centre: Point): void {
    painter.cached('clamp', Rect.around(centre, 32, 64), (inner) => {
      for (const x of [-1, 1])
        inner.line(
          [
            centre.shifted(6 * x, -28),
            centre.shifted(12 * x, -22),
            centre.shifted(12 * x, 22),
            centre.shifted(6 * x, 28),
          ],
          COLOUR.text,
          3,
        );
    });
  }

  /** Arrowheads point the way that the shot is bent, and light up one by one with what is burnt. */
  private drawShot(painter: Painter, from: Point, course: Point, burnt: number): void {
    const along = course.times(1 / Math.hypot(course.x, course.y));
    for (const arrow of range(ARROWS)) {
      const centre = from.plus(along.times(31 + 14 * arrow));
      const at = (ahead: number, aside: number): Point =>
        centre.plus(along.times(ahead)).shifted(-along.y * aside, along.x * aside);
      painter.faded(0.25 + 0.75 * clamp((ARROWS * burnt) / FULL - arrow, 0, 1), () =>
        painter.cached(`shot ${course.x} ${course.y}`, Rect.around(centre, 28, 28), (inner) =>
          inner.line([at(-4, -10), at(5, 0), at(-4, 10)], HOT, 4),
        ),
      );
    }
  }
}
