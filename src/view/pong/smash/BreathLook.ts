import { range } from '../../../model/numbers.ts';
import type { Point } from '../../../model/Point.ts';
import { Court, type Side } from '../../../model/pong/Court.ts';
import type { Sight } from '../../../model/pong/Match.ts';
import { BreathSmash } from '../../../model/pong/smash/breath/BreathSmash.ts';
import { Stance } from '../../../model/pong/smash/breath/Stance.ts';
import { Rect } from '../../../model/Rect.ts';
import { ICON } from '../../icons.ts';
import type { Painter } from '../../Painter.ts';
import type { SoundName } from '../../sound/sounds.ts';
import { BREATH_WORDS } from '../../text/pong/breathWords.ts';
import { COLOUR, FONT } from '../../theme.ts';
import { type Blow, HOT, type SmashLook } from './SmashLook.ts';

/** Shows the smash that is rationed by breath. */
export class BreathLook implements SmashLook {
  readonly words = BREATH_WORDS;

  private constructor(private readonly smash: BreathSmash) {}

  static of(match: Sight): BreathLook | undefined {
    const smash = match.extra(BreathSmash);
    return smash && new BreathLook(smash);
  }

  soundOf(side: Side): SoundName | undefined {
    const { isWinded, plantedTicks } = this.smash.stances[side];
    if (isWinded) return 'winded';
    if (plantedTicks === 0) return undefined;
    return plantedTicks > 14 ? 'windUp' : 'plant';
  }

  firesOf(): readonly Point[] {
    return [];
  }

  blowOf(): Blow {
    return { sound: 'smash', sparks: 34, weight: 0 };
  }

  /** Marks the stretches of each goal where a return costs a breath. */
  drawCourt(painter: Painter, court: Rect): void {
    const depth = Stance.CORNER_DEPTH;
    for (const left of [0, court.width - 48])
      for (const top of [0, court.height - depth]) {
        painter.fill(court.part(left, top, 48, depth), `${HOT}14`);
        painter.fill(court.part(left, top === 0 ? depth - 2 : top, 48, 2), `${HOT}55`);
      }
  }

  /** A paddle's breath, and its wind-up. Only a player's own corner is shown, since the other side must guess it. */
  drawSide(painter: Painter, side: Side, paddle: Rect, isOwn: boolean): Rect {
    const stance = this.smash.stances[side];
    const ahead = -Court.toward(side);
    const { centre } = paddle;
    for (const pip of range(Stance.FULL_BREATH))
      painter.disc(
        centre.shifted(-22 * ahead, pip === 0 ? 26 : -26),
        5,
        pip < stance.breath ? { fill: COLOUR.text } : { stroke: COLOUR.muted, width: 1.5 },
      );
    if (stance.isWinded)
      painter.text('WINDED', centre.shifted(18 * ahead, 0), {
        font: FONT.label,
        colour: COLOUR.bad,
        align: side === 'left' ? 'left' : 'right',
      });
    if (stance.plantedTicks === 0) return paddle;
    const charge = Math.min(1, stance.plantedTicks / Stance.WIND_UP_TICKS);
    painter.faded(stance.isWoundUp ? 1 : charge / 2, () => painter.glow(centre, 64, `${HOT}cc`));
    painter.fill(
      Rect.around(centre.shifted(15 * ahead, 0), 5, paddle.height * charge),
      stance.isWoundUp ? COLOUR.text : HOT,
    );
    if (isOwn && stance.corner)
      ICON[stance.corner === 'top' ? 'up' : 'down'].draw(
        painter,
        centre.shifted(40 * ahead, 0),
        28,
        HOT,
      );
    return paddle;
  }
}
