import type { Sketch } from './Sketch.ts';

/** A sketch with its undo and redo. */
export class BoardEditor {
  private static readonly MAX_STEPS = 500;

  private steps: readonly Sketch[];
  private index = 0;

  constructor(first: Sketch) {
    this.steps = [first];
  }

  get sketch(): Sketch {
    return this.steps[this.index] as Sketch;
  }

  /** A change that `isJoined` is part of the same stroke as the one before, and is undone with it. */
  change(sketch: Sketch, isJoined = false): void {
    this.steps = [...this.steps.slice(0, isJoined ? this.index : this.index + 1), sketch].slice(
      -BoardEditor.MAX_STEPS,
    );
    this.index = this.steps.length - 1;
  }

  /** -1 is undo, and 1 is redo. */
  canStep(step: -1 | 1): boolean {
    return this.index + step in this.steps;
  }

  step(step: -1 | 1): void {
    if (this.canStep(step)) this.index += step;
  }
}
