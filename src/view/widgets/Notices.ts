import type { Input } from '../../input/Input.ts';
import { Rect } from '../../model/Rect.ts';
import { ticksIn } from '../../model/time.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, REGION, SPACE } from '../theme.ts';
import type { KeyCaps, KeyHint } from './KeyCaps.ts';

/** Short messages that lie over the footer of any screen, one at a time. None goes by time alone. */
export class Notices {
  private static readonly DISMISS: KeyHint = [['back'], 'Dismiss'];
  private static readonly LEADING = 18;

  private readonly kept: string[] = [];
  private flashed: { readonly message: string; ticksLeft: number; isPassed: boolean } | undefined;

  /** What is said while the player waits. */
  static working(backKey: string | undefined): string {
    return backKey ? `Thinking… ${backKey} stops it.` : 'Thinking…';
  }

  get current(): string | undefined {
    return this.flashed?.message ?? this.kept[0];
  }

  /** Shows something that the player must not miss, until it is dismissed. */
  add(message: string): void {
    if (!this.kept.includes(message)) this.kept.push(message);
  }

  /** Answers what the player has just done: at once, for long enough to read, and until the next press. */
  flash(message: string): void {
    this.flashed = { message, ticksLeft: ticksIn(1.5 + message.length / 25), isPassed: false };
  }

  isKept(message: string | undefined): boolean {
    return this.kept.some((one) => one === message);
  }

  /** Gives whether the input has dismissed a notice. */
  handle(input: Input): boolean {
    const { flashed } = this;
    if (flashed) {
      flashed.isPassed ||=
        input.type === 'pointerDown' || (input.type === 'keyDown' && !input.isRepeat);
      return false;
    }
    const dismisses =
      (input.type === 'action' && input.action === 'back') ||
      (input.type === 'pointerDown' && REGION.footer.contains(input));
    return dismisses && this.kept.shift() !== undefined;
  }

  tick(): void {
    const { flashed } = this;
    if (flashed && --flashed.ticksLeft <= 0 && flashed.isPassed) this.flashed = undefined;
  }

  /** With `caps`, it shows the key that dismisses it. */
  static draw(painter: Painter, message: string, caps?: KeyCaps): void {
    const { footer } = REGION;
    const [keys, meaning] = Notices.DISMISS;
    const hintWidth = caps ? caps.width(keys) + SPACE.s + painter.measure(meaning, FONT.small) : 0;
    const besides = 2 * SPACE.l + (caps ? SPACE.l + hintWidth : 0);
    const room = footer.width - besides;
    const widthOf = (text: string): number => painter.measure(text, FONT.small);
    const lines = widthOf(message) > room ? Notices.halvesOf(message) : [message];
    const textWidth = Math.min(room, Math.max(...lines.map(widthOf)));
    const box = Rect.around(footer.centre, textWidth + besides, lines.length > 1 ? 46 : 36);
    painter.fill(footer.grown(6), COLOUR.ground);
    painter.box(box, { fill: COLOUR.raised, stroke: COLOUR.outline }, 18);
    lines.forEach((line, index) => {
      const y = box.height / 2 + (index - (lines.length - 1) / 2) * Notices.LEADING;
      painter.text(line, box.at(SPACE.l + textWidth / 2, y), {
        font: FONT.small,
        align: 'center',
        maxWidth: room + SPACE.l,
      });
    });
    caps?.drawHints([Notices.DISMISS], box.at(box.width - SPACE.l - hintWidth / 2, box.height / 2));
  }

  /** The end of a long message often says what to do, so it gets a second line and is not cut off. */
  private static halvesOf(message: string): string[] {
    const space = message.indexOf(' ', message.length / 2 - 3);
    return space < 0 ? [message] : [message.slice(0, space), message.slice(space + 1)];
  }
}
