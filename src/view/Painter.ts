import type { Path2D } from '@napi-rs/canvas';
import type { Point } from '../model/Point.ts';
import type { Rect } from '../model/Rect.ts';
import { printable, shortened } from '../model/text.ts';
import { widthOf } from './fonts.ts';
import { COLOUR, FONT, LARGE_FONT, RADIUS } from './theme.ts';

export interface TextStyle {
  readonly font?: string;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is cut short with an ellipsis. */
  readonly maxWidth?: number;
  /** So is a paragraph with more lines. */
  readonly maxLines?: number;
}

/** A line of text that is ready to draw. */
export interface Lettering extends Required<Omit<TextStyle, 'maxWidth' | 'maxLines'>> {
  readonly text: string;
  readonly width: number;
}

export interface Ink {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  readonly width?: number;
}

/** Paths on a 100 x 100 square. */
export interface Artwork {
  /** Different for each. */
  readonly id: number;
  readonly isMirrored: boolean;
  readonly paths: readonly (readonly [Path2D, Ink])[];
}

/** What views draw with, in the picture's own units. How that becomes pixels is up to `view/render`. */
export abstract class Painter {
  /** In artwork, stands for whatever colour it is drawn in. */
  static readonly TINT = 'tint';

  /** The large-text setting. It holds for every painter, so that no view has to pass it on. */
  static isTextLarge = false;

  static sizeOf(font: string): number {
    return Number(/(\d+)px/.exec(font)?.[1]);
  }

  /** The font that text asked for in this one is drawn in. */
  static sized(font: string): string {
    return (Painter.isTextLarge && LARGE_FONT[font]) || font;
  }

  abstract fill(rect: Rect, colour: string): void;

  /** A rounded rectangle. Its outline lies inside it. */
  abstract box(rect: Rect, ink: Ink, radius?: number): void;

  abstract disc(centre: Point, radius: number, ink: Ink): void;

  /** A light that fades from `colour`, given as #rrggbbaa, to nothing at its rim. */
  abstract glow(centre: Point, radius: number, colour: string): void;

  abstract line(points: readonly Point[], stroke: string, width?: number): void;

  abstract polygon(points: readonly Point[], ink: Ink): void;

  /** Draws artwork `size` wide around `centre`. */
  abstract figure(artwork: Artwork, centre: Point, size: number, tint?: string): void;

  abstract faded(opacity: number, draw: () => void): void;

  /** Draws only inside `area` and outside `hole`. */
  abstract clipped(area: Rect, hole: Rect | undefined, draw: () => void): void;

  /**
   * Draws something of many parts that fits in `area`. `key` must tell apart all that looks different,
   * because a painter may reuse what it has and not call `draw`.
   */
  abstract cached(key: string, area: Rect, draw: (painter: Painter) => void): void;

  card(rect: Rect, stroke: string = COLOUR.line): void {
    this.box(rect, { fill: COLOUR.panel, stroke }, RADIUS.card);
  }

  /** One line, with `at` halfway up its capitals. Gives its width. */
  text(
    text: string,
    at: Point,
    { font = FONT.body, colour = COLOUR.text, align = 'left', maxWidth = Infinity }: TextStyle = {},
  ): number {
    let shown = printable(text.slice(0, 400));
    // Large text that would be cut short keeps the usual size.
    const isTight = Painter.isTextLarge && this.measure(shown, font) > maxWidth;
    const sized = isTight ? font : Painter.sized(font);
    let width = widthOf(shown, sized);
    while (width > maxWidth && shown.length > 1) {
      shown = `${shortened(shown, shown.length - 2)}…`;
      width = widthOf(shown, sized);
    }
    this.write({ text: shown, width, font: sized, colour, align }, at);
    return width;
  }

  /** A small heading in capitals. */
  label(text: string, at: Point, align?: TextStyle['align']): void {
    this.text(text.toUpperCase(), at, { font: FONT.label, colour: COLOUR.muted, align });
  }

  /** A line of small, quiet text. */
  note(text: string, at: Point, align?: TextStyle['align']): void {
    this.text(text, at, { font: FONT.small, colour: COLOUR.muted, align });
  }

  /** Wraps text to `width`, one line every `leading`. Gives the height used. */
  paragraph(text: string, at: Point, width: number, style: TextStyle = {}, leading = 22): number {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1) ?? ''} ${word}`;
      const isLast = lines.length === style.maxLines;
      if (isLast || (lines.length > 0 && this.measure(longer, style.font) <= width))
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    lines.forEach((line, index) =>
      this.text(line, at.shifted(0, index * leading), { ...style, maxWidth: width }),
    );
    return lines.length * leading;
  }

  measure(text: string, font: string = FONT.body): number {
    return widthOf(printable(text), Painter.sized(font));
  }

  /** Draws a line as `text` has prepared it. */
  abstract write(lettering: Lettering, at: Point): void;
}
