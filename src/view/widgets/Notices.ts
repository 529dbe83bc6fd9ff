import { ticksIn } from '../../model/time.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, REGION, SPACE } from '../theme.ts';

/** Short messages that lie over the footer of any screen, one at a time. */
export class Notices {
  private static readonly SHOWN_TICKS = ticksIn(6);

  private readonly waiting: string[] = [];
  private flashed: string | undefined;
  private ticksShown = 0;

  get current(): string | undefined {
    return this.waiting[0];
  }

  add(message: string): void {
    if (!this.waiting.includes(message)) this.waiting.push(message);
  }

  /** Shows the answer to something that the player has just done: at once, and more briefly. */
  flash(message: string): void {
    if (this.flashed !== undefined && this.waiting[0] === this.flashed) this.waiting.shift();
    this.waiting.unshift((this.flashed = message));
    this.ticksShown =
      Notices.SHOWN_TICKS - Math.min(Notices.SHOWN_TICKS, ticksIn(1.5 + message.length / 25));
  }

  tick(): void {
    if (this.waiting.length === 0 || ++this.ticksShown < Notices.SHOWN_TICKS) return;
    this.waiting.shift();
    this.ticksShown = 0;
  }

  static draw(painter: Painter, message: string): void {
    const { footer } = REGION;
    const width = Math.min(footer.width, painter.measure(message, FONT.small) + 2 * SPACE.l);
    painter.fill(footer.grown(6), COLOUR.ground);
    painter.box(
      Rect.around(footer.centre, width, 36),
      { fill: COLOUR.raised, stroke: COLOUR.outline },
      18,
    );
    painter.text(message, footer.centre, {
      font: FONT.small,
      align: 'center',
      maxWidth: footer.width - SPACE.l,
    });
  }
}
