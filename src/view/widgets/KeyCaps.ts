import type { Control, KeyBindings } from '../../input/KeyBindings.ts';
import { Pads } from '../../input/Pads.ts';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Figure } from '../Figure.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, RADIUS, SPACE } from '../theme.ts';

/** A control, whose key the bindings name; one key; something at the keyboard that has no binding; or a finger's gesture. */
export type KeyName =
  Control | { readonly chord: string } | { readonly cap: string } | { readonly gesture: string };
export type KeyHint = readonly [keys: readonly KeyName[], meaning: string];

interface Cap {
  readonly name: string;
  readonly isPad: boolean;
}

/** Draws key caps. They are asked for by action, so they follow the bindings, the layout and the device. */
export class KeyCaps {
  static readonly ARROWS: readonly KeyName[] = ['left', 'up', 'down', 'right'];
  static readonly WASD: readonly KeyName[] = ['up:1', 'left:1', 'down:1', 'right:1'];
  static readonly CLICK: KeyName = { cap: 'Click' };
  static readonly DRAG: KeyName = { gesture: 'Drag' };
  static readonly SECOND_FINGER: KeyName = { gesture: 'Second finger' };
  static readonly MOVE_AND_CHOOSE: readonly KeyHint[] = [
    [KeyCaps.ARROWS, 'Move'],
    [['confirm'], 'Choose'],
  ];
  static readonly TYPING: readonly KeyHint[] = [
    [[{ cap: 'Enter' }], 'Done'],
    [[{ cap: 'Ctrl+V' }], 'Paste'],
    [[{ cap: 'Tab' }], 'Next control'],
  ];
  private static readonly HEIGHT = 20;
  private static readonly GAP = 3;
  private static readonly ICONS: Partial<Record<string, Figure>> = {
    Up: ICON.up,
    Down: ICON.down,
    Left: ICON.left,
    Right: ICON.right,
    Cross: ICON.cross,
    Circle: ICON.circle,
    Square: ICON.square,
    Triangle: ICON.triangle,
    Plus: ICON.plus,
    Minus: ICON.minus,
  };

  constructor(
    private readonly painter: Painter,
    private readonly bindings: KeyBindings,
  ) {}

  width(keys: readonly KeyName[]): number {
    return this.capsOf(keys).reduce(
      (sum, { name }) => sum + this.widthOf(name) + KeyCaps.GAP,
      -KeyCaps.GAP,
    );
  }

  /** Draws rightward from `at`. */
  draw(keys: readonly KeyName[], at: Point, colour: string = COLOUR.muted): void {
    const { painter } = this;
    const { HEIGHT, GAP, ICONS } = KeyCaps;
    let left = Math.round(at.x);
    for (const { name: cap, isPad } of this.capsOf(keys)) {
      const box = new Rect(left, Math.round(at.y - HEIGHT / 2), this.widthOf(cap), HEIGHT);
      painter.faded(0.5, () =>
        painter.box(box, { stroke: colour }, isPad ? HEIGHT / 2 : RADIUS.key),
      );
      if (ICONS[cap]) ICONS[cap].draw(painter, box.centre, 13, colour);
      else painter.text(cap, box.centre, { font: FONT.small, colour, align: 'center' });
      left = box.right + GAP;
    }
  }

  /** Draws a row of hints, centred on `centre`. */
  drawHints(all: readonly KeyHint[], centre: Point): void {
    const hints = this.usable(all);
    const widthOf = ([keys, meaning]: KeyHint): number =>
      this.width(keys) + SPACE.s + this.painter.measure(meaning, FONT.small) + SPACE.l;
    let at = centre.shifted(-hints.reduce((sum, hint) => sum + widthOf(hint), -SPACE.l) / 2, 0);
    for (const [keys, meaning] of hints) {
      this.draw(keys, at);
      this.painter.note(meaning, at.shifted(this.width(keys) + SPACE.s, 0));
      at = at.shifted(widthOf([keys, meaning]), 0);
    }
  }

  /** Whether its key is one that types a character. */
  isLetter(key: KeyName | undefined): boolean {
    return this.capsOf(key ? [key] : []).some(({ name, isPad }) => !isPad && name.length === 1);
  }

  /** The hints that the device in use has keys for. */
  usable(hints: readonly KeyHint[]): KeyHint[] {
    return hints.filter(([keys]) => this.capsOf(keys).length > 0);
  }

  private capsOf(keys: readonly KeyName[]): Cap[] {
    const { bindings } = this;
    const caps = keys.flatMap((key) => {
      if (typeof key !== 'string' && 'cap' in key)
        return bindings.device === 'keyboard' ? { name: key.cap, isPad: false } : [];
      if (typeof key !== 'string' && 'gesture' in key)
        return bindings.device === 'touch' ? { name: key.gesture, isPad: true } : [];
      const chord = typeof key === 'string' ? bindings.chordFor(key) : key.chord;
      return chord
        ? { name: bindings.nameOf(chord), isPad: Pads.ownerOf(chord) !== undefined }
        : [];
    });
    // Both players' ways to move are the same d-pad.
    return caps.filter(
      (cap, index) =>
        index === caps.findIndex(({ name, isPad }) => name === cap.name && isPad === cap.isPad),
    );
  }

  private widthOf(cap: string): number {
    const text = KeyCaps.ICONS[cap] ? 0 : Math.ceil(this.painter.measure(cap, FONT.small));
    return Math.max(KeyCaps.HEIGHT, text + 10);
  }
}
