import type { Ball } from '../../../Ball.ts';
import { Court, type Side } from '../../../Court.ts';
import type { Sight } from '../../../Match.ts';
import type { Bend } from '../Stance.ts';
import { TipSmash } from '../TipSmash.ts';

/** A shot as it looks from the other side. `bank` is a steep block off a wall, and the last three are smashes. */
export type Stroke = 'block' | 'bank' | 'up' | 'straight' | 'down';

/** `isAway` is a smash that was bent away from the paddle. */
type Seen = Readonly<{ stroke: Stroke; isAway: boolean }>;

export type LookoutState = Readonly<Lookout['notes']>;

/** Watches how the other side strikes, and remembers the shot that last got past. */
export class Lookout {
  /** Fewer pixels burnt than this make no smash worth the name. */
  static readonly LEAST_BURNT = 8;
  private static readonly FLATTEST_BANK = 0.7;

  private notes = {
    burnt: 0,
    bend: 0 as Bend,
    coming: undefined as Seen | undefined,
    beatenBy: undefined as Seen | undefined,
  };

  constructor(private readonly side: Side) {}

  /** Whether the coming shot is like the one that last got past. */
  get isRepeat(): boolean {
    const { coming, beatenBy } = this.notes;
    if (!coming || !beatenBy || coming.stroke === 'block') return false;
    return coming.stroke === beatenBy.stroke || (coming.isAway && beatenBy.isAway);
  }

  save(): LookoutState {
    return { ...this.notes };
  }

  restore(state: LookoutState): void {
    this.notes = { ...state };
  }

  /** Call it last in each tick: a stance is gone by the time that its ball has left. */
  watch(sight: Sight): void {
    const { notes } = this;
    const stance = TipSmash.of(sight)?.stanceOf(Court.opposite(this.side));
    notes.burnt = stance?.burnt ?? 0;
    notes.bend = stance?.bend ?? 0;
    if (sight.balls.length > 0 || !notes.coming) return;
    notes.beatenBy = notes.coming;
    notes.coming = undefined;
  }

  /** Names the shot of a ball that has just turned this way. */
  read(ball: Ball, { players }: Sight): Stroke {
    const { burnt, bend } = this.notes;
    const isSmash = burnt >= Lookout.LEAST_BURNT;
    const stroke = isSmash ? (['up', 'straight', 'down'] as const)[bend + 1] : this.blockOf(ball);
    const isAway = isSmash && bend * (players[this.side].paddle.y - Court.CENTRE.y) < 0;
    this.notes.coming = { stroke: stroke as Stroke, isAway };
    return stroke as Stroke;
  }

  /** The coming shot has been sent back. If it was a repeat, that score is settled. */
  returned(): void {
    if (this.isRepeat) this.notes.beatenBy = undefined;
    this.notes.coming = undefined;
  }

  private blockOf(ball: Ball): Stroke {
    const y = ball.position.y - ball.slope * ball.depthAt(ball.position);
    const meetsWall = y < 0 || y > Court.AREA.height;
    return meetsWall && Math.abs(ball.slope) >= Lookout.FLATTEST_BANK ? 'bank' : 'block';
  }
}
