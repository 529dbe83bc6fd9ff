import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { hashOf, mixed } from './hash.ts';
import type { Shape } from './ShapePainter.ts';

/** Applies a fade or a clip to what `draw` draws. */
export type Effect = (painter: Painter, draw: () => void) => void;

/** A shape in its place, or a drawing within a drawing. */
type Part = { readonly reach: Rect } & (
  { readonly hash: number; readonly draw: Shape['draw'] } | { readonly inner: Drawing }
);

/** Shapes in the order that they were drawn, kept so that any area of them can be drawn again. */
export class Drawing {
  private readonly parts: Part[] = [];
  private readonly hash: number;
  /** All that its shapes may touch. */
  private reach: Rect | undefined;

  /** `key` must tell its effect from any other. */
  constructor(
    key = '',
    private readonly effect: Effect = (_, draw) => draw(),
  ) {
    this.hash = hashOf(key);
  }

  addShape({ key, bounds, spill, draw }: Shape): void {
    const hash = mixed(mixed(hashOf(key), 64 * bounds.left), 64 * bounds.top);
    this.add({ reach: bounds.grown(spill), hash, draw });
  }

  /** The inner one must be complete. */
  addDrawing(inner: Drawing): void {
    if (inner.reach) this.add({ reach: inner.reach, inner });
  }

  /** Draws the shapes that may touch `area`. */
  draw(painter: Painter, area: Rect): void {
    this.effect(painter, () => {
      for (const part of this.parts) {
        if (!part.reach.overlaps(area)) continue;
        if ('inner' in part) part.inner.draw(painter, area);
        else part.draw(painter);
      }
    });
  }

  /** Tells of each shape in turn: what it may touch, and a hash of its look, its place and the effects on it. */
  survey(visit: (reach: Rect, hash: number) => void, outerEffects = 0): void {
    const effects = mixed(outerEffects, this.hash);
    for (const part of this.parts) {
      if ('inner' in part) part.inner.survey(visit, effects);
      else visit(part.reach, mixed(effects, part.hash));
    }
  }

  private add(part: Part): void {
    this.parts.push(part);
    this.reach = this.reach?.joined(part.reach) ?? part.reach;
  }
}
