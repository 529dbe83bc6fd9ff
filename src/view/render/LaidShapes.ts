import type { Frame } from './Frame.ts';

/**
 * Remembers what lies on a frame, in order. As long as the next frame begins with the same shapes in the
 * same places, they are left where they are. So views draw what seldom moves first.
 */
export class LaidShapes {
  private readonly laid: { readonly look: readonly unknown[]; readonly depth: number }[] = [];
  private next = 0;

  constructor(private readonly frame: Frame) {}

  /** Takes everything off, for the still layer to change. */
  clear(): void {
    this.next = 0;
    this.removeRest();
  }

  /** Whether the next shape has to be laid. `look` is all that decides its pixels. */
  isNew(...look: readonly unknown[]): boolean {
    const isSame =
      this.laid[this.next]?.look.every((value, index) => value === look[index]) ?? false;
    if (!isSame) {
      this.removeRest();
      this.laid.push({ look, depth: this.frame.depth });
    }
    this.next++;
    return !isSame;
  }

  endFrame(): void {
    this.removeRest();
    this.next = 0;
  }

  private removeRest(): void {
    const first = this.laid[this.next];
    if (!first) return;
    this.frame.uncover(first.depth);
    this.laid.length = this.next;
  }
}
