import type { Control, KeyBindings } from '../../input/KeyBindings.ts';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Figure } from '../Figure.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, RADIUS, SPACE } from '../theme.ts';

/** A control, whose key the bindings name, or something that has no binding. */
export type KeyName = Control | { readonly cap: string };
export type KeyHint = readonly [keys: readonly KeyName[], meaning: string];

/** Draws key caps. They are asked for by action, so they follow the bindings and the layout. */
export class KeyCaps {
  static readonly ARROWS: readonly KeyName[] = ['left', 'up', 'down', 'right'];
  static readonly WASD: readonly KeyName[] = ['up:1', 'left:1', 'down:1', 'right:1'];
  static readonly CLICK: KeyName = { cap: 'Click' };
  static readonly MOVE_AND_CHOOSE: readonly KeyHint[] = [
    [KeyCaps.ARROWS, 'Move'],
    [['confirm'], 'Choose'],
  ];
  private static readonly HEIGHT = 20;
  private static readonly GAP = 3;
  private static readonly ICONS: Partial<Record<string, Figure>> = {
    Up: ICON.up,
    Down: ICON.down,
    Left: ICON.left,
    Right: ICON.right,
  };

  constructor(
    private readonly painter: Painter,
    private readonly bindings: KeyBindings,
  ) {}

  width(keys: readonly KeyName[]): number {
    return this.capsOf(keys).reduce(
      (sum, cap) => sum + this.widthOf(cap) + KeyCaps.GAP,
      -KeyCaps.GAP,
    );
  }

  /** Draws rightward from `at`. */
  draw(keys: readonly KeyName[], at: Point, colour: string = COLOUR.muted): void {
    const { painter } = this;
    const { HEIGHT, GAP, ICONS } = KeyCaps;
    let left = Math.round(at.x);
    for (const cap of this.capsOf(keys)) {
      const box = new Rect(left, Math.round(at.y - HEIGHT / 2), this.widthOf(cap), HEIGHT);
      painter.faded(0.5, () => painter.box(box, { stroke: colour }, RADIUS.key));
      if (ICONS[cap]) ICONS[cap].draw(painter, box.centre, 13, colour);
      else painter.text(cap, box.centre, { font: FONT.key, colour, align: 'center' });
      left = box.right + GAP;
    }
  }

  /** Draws a row of hints, centred on `centre`. */
  drawHints(hints: readonly KeyHint[], centre: Point): void {
    const widthOf = ([keys, meaning]: KeyHint): number =>
      this.width(keys) + SPACE.s + this.painter.measure(meaning, FONT.small) + SPACE.l;
    let at = centre.shifted(-hints.reduce((sum, hint) => sum + widthOf(hint), -SPACE.l) / 2, 0);
    for (const [keys, meaning] of hints) {
      this.draw(keys, at);
      this.painter.note(meaning, at.shifted(this.width(keys) + SPACE.s, 0));
      at = at.shifted(widthOf([keys, meaning]), 0);
    }
  }

  private capsOf(keys: readonly KeyName[]): string[] {
    return keys.flatMap((key) =>
      typeof key === 'string' ? (this.bindings.cap(key) ?? []) : key.cap,
    );
  }

  private widthOf(cap: string): number {
    const text = KeyCaps.ICONS[cap] ? 0 : Math.ceil(this.painter.measure(cap, FONT.key));
    return Math.max(KeyCaps.HEIGHT, text + 10);
  }
}
