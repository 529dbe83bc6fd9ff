import type { EditInput } from '../../input/Input.ts';
import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import { charactersOf, printable, shortened } from '../../model/text.ts';
import { widthOf } from '../fonts.ts';
import { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { Caret } from './Caret.ts';
import { drawFocusRing } from './parts.ts';
import { Widget, type Look, type WidgetOptions, type WidgetValue } from './Widget.ts';

export interface TextFieldOptions extends WidgetOptions {
  readonly maxLength: number;
  /** Shown while it is empty. */
  readonly placeholder: string;
  readonly value: WidgetValue<string>;
  readonly clipboard: WidgetValue<string>;
}

/** One line of text, edited as on any desktop. All of it is selected when it gets the focus. */
export class TextField extends Widget {
  private static readonly MARGIN = 12;

  override readonly takesFocusOnClick = true;
  override readonly isDraggable = true;
  override readonly fieldKind = 'text';

  #caret = Caret.ALL;
  private pressedAt = 0;
  /** The first character in sight. */
  private scroll = 0;
  /** An emoji may be typed a part at a time, so a joiner waits here for what it joins. */
  private joiners = { text: '', after: '' };

  constructor(
    bounds: Rect,
    private readonly options: TextFieldOptions,
  ) {
    super(bounds, options);
  }

  override focus(): void {
    this.#caret = Caret.ALL;
  }

  press(_part: number, point: Point): void {
    this.pressedAt = this.placeAt(point);
    this.#caret = new Caret(this.pressedAt);
  }

  override drag(point: Point): void {
    const place = this.placeAt(point);
    if (place !== this.pressedAt) this.#caret = new Caret(place, this.pressedAt);
  }

  override type(text: string, isFocused: boolean): boolean {
    if (isFocused) this.insert(text);
    return isFocused;
  }

  override edit(input: EditInput): void {
    const { caret, characters } = this;
    const { clipboard } = this.options;
    const { edit } = input;
    if (edit === 'selectAll') this.#caret = Caret.ALL;
    else if (edit === 'paste') this.insert(clipboard.get().trim().replace(/\s+/g, ' '));
    else if (edit !== 'copy' && edit !== 'cut') this.#caret = caret.after(input, characters);
    else if (caret.start < caret.end)
      clipboard.set(characters.slice(caret.start, caret.end).join(''));
    if (edit === 'cut' || edit === 'erase' || edit === 'delete') this.insert('');
  }

  draw(painter: Painter, { isFocused, hovered }: Look): void {
    const { bounds, caret, characters } = this;
    const { MARGIN } = TextField;
    const room = bounds.width - 2 * MARGIN;
    const at = bounds.at(MARGIN, bounds.height / 2);
    this.scrollTo(isFocused ? caret.place : 0, room);
    const last = range(characters.length + 1).findLast((place) => this.offsetOf(place) <= room);
    const x = (place: number): number => Math.min(room, this.offsetOf(place));
    painter.box(bounds, {
      fill: COLOUR.well,
      stroke: hovered === undefined ? COLOUR.line : COLOUR.outline,
    });
    if (isFocused && caret.start < caret.end) {
      const width = x(caret.end) - x(caret.start);
      const selection = bounds.part(MARGIN + x(caret.start), 9, width, bounds.height - 18);
      painter.fill(selection, COLOUR.outline);
    }
    if (characters.length > 0) painter.text(characters.slice(this.scroll, last).join(''), at);
    else painter.text(this.options.placeholder, at.shifted(4, 0), { colour: COLOUR.muted });
    if (!isFocused) return;
    painter.line([at.shifted(x(caret.place), -10), at.shifted(x(caret.place), 10)], COLOUR.text, 2);
    drawFocusRing(painter, bounds);
  }

  private get characters(): string[] {
    return charactersOf(this.options.value.get());
  }

  private get caret(): Caret {
    return this.#caret.within(this.characters);
  }

  /** Puts text in place of the selection, as far as there is room for it. */
  private insert(text: string): void {
    const { caret, characters } = this;
    const { value, maxLength } = this.options;
    const before = characters.slice(0, caret.start).join('');
    const after = characters.slice(caret.end).join('');
    const typed = before + (this.joiners.after === before ? this.joiners.text : '') + text;
    const fitting = shortened(printable(typed), Math.max(0, maxLength - after.length));
    const head = fitting.startsWith(before) ? fitting : before;
    const waiting = /\p{Cf}*$/u.exec(typed.slice(head.length).slice(-16))?.[0];
    this.joiners = { text: waiting ?? '', after: head };
    this.#caret = new Caret(charactersOf(head).length);
    if (head + after !== value.get()) value.set(head + after);
  }

  private offsetOf(place: number): number {
    return widthOf(this.characters.slice(this.scroll, place).join(''), Painter.sized(FONT.body));
  }

  private placeAt({ x }: Point): number {
    const distance = (place: number): number =>
      Math.abs(this.bounds.left + TextField.MARGIN + this.offsetOf(place) - x);
    const places = range(this.characters.length + 1, this.scroll);
    return places.sort((a, b) => distance(a) - distance(b))[0] ?? 0;
  }

  /** Brings a place into sight, and wastes no room after the text. */
  private scrollTo(place: number, room: number): void {
    const { characters } = this;
    const fits = (from: number, to: number): boolean =>
      widthOf(characters.slice(from, to).join(''), Painter.sized(FONT.body)) <= room;
    this.scroll = Math.min(this.scroll, place);
    while (this.scroll > 0 && fits(this.scroll - 1, characters.length)) this.scroll--;
    while (!fits(this.scroll, place)) this.scroll++;
  }
}
