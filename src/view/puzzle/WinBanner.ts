import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import { ticksIn } from '../../model/time.ts';
import type { Figure } from '../Figure.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { Sparks } from '../Sparks.ts';
import { ACCENT, COLOUR, FONT, RADIUS, REGION } from '../theme.ts';

/** The moment of a win: a banner over the board, whose stars light one by one. Then it clears away. */
export class WinBanner {
  private static readonly TICKS = {
    enter: ticksIn(0.25),
    star: ticksIn(0.22),
    leave: ticksIn(1.7),
    end: ticksIn(2),
  };

  private readonly sparks = new Sparks();
  private shown:
    | { readonly card: Rect; readonly stars: number; readonly icon: Figure; ticks: number }
    | undefined;

  constructor(private readonly accent: string) {}

  get isMoving(): boolean {
    return this.shown !== undefined;
  }

  /** It keeps to the half of the board that `focus` is not in. */
  show(stars: number, focus: Point | undefined): void {
    const { board } = REGION;
    const isHigh = focus !== undefined && focus.y < board.centre.y;
    this.shown = {
      card: Rect.around(board.centre.shifted(0, isHigh ? 190 : -190), 540, 104),
      stars,
      icon: ICON.star,
      ticks: 0,
    };
  }

  clear(): void {
    this.shown = undefined;
    this.sparks.clear();
  }

  tick(): void {
    const { shown } = this;
    if (!shown) return;
    const before = this.litStars;
    shown.ticks++;
    this.sparks.tick();
    if (this.litStars > before)
      this.sparks.burst(this.placeOf(shown.card, before), ACCENT.gold, 16, 1.4);
    if (shown.ticks === WinBanner.TICKS.end) this.clear();
  }

  draw(painter: Painter, blend: number): void {
    if (!this.shown) return;
    const { enter, leave, end } = WinBanner.TICKS;
    const { icon } = this.shown;
    const time = this.shown.ticks + blend;
    const presence = Math.min(1, time / enter, (end - time) / (end - leave));
    const { left, top, width, height } = this.shown.card;
    const card = new Rect(left, top + 30 * (1 - presence) ** 2, width, height);
    painter.faded(presence, () => {
      painter.box(card, { fill: `${COLOUR.ground}e0`, stroke: this.accent, width: 3 }, RADIUS.card);
      painter.text('You won!', card.at(32, height / 2), { font: FONT.banner, colour: this.accent });
      for (const star of [0, 1, 2])
        (star < this.litStars ? icon : ICON.emptyStar).draw(
          painter,
          this.placeOf(card, star),
          64,
          ACCENT.gold,
        );
    });
    this.sparks.draw(painter, blend);
  }

  private get litStars(): number {
    const { enter, star } = WinBanner.TICKS;
    const { ticks = 0, stars = 0 } = this.shown ?? {};
    return Math.max(0, Math.min(stars, Math.floor((ticks - enter) / star)));
  }

  private placeOf(card: Rect, star: number): Point {
    return card.at(346 + 68 * star, card.height / 2);
  }
}
