import type { EditInput } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';

/** A place in a line of text, and the selection that reaches to it. Both count whole characters. */
export class Caret {
  static readonly ALL = new Caret(Infinity, 0);

  constructor(
    readonly place: number,
    readonly anchor = place,
  ) {}

  get start(): number {
    return Math.min(this.place, this.anchor);
  }

  get end(): number {
    return Math.max(this.place, this.anchor);
  }

  within({ length }: readonly string[]): Caret {
    return new Caret(clamp(this.place, 0, length), clamp(this.anchor, 0, length));
  }

  /** After an arrow, Home or End. For Backspace and Delete, it selects what they remove. */
  after({ edit, isByWord, isSelecting }: EditInput, characters: readonly string[]): Caret {
    const isBackward = edit === 'left' || edit === 'erase';
    const isRemoving = edit === 'erase' || edit === 'delete';
    const hasSelection = this.start < this.end;
    if (isRemoving && hasSelection) return this;
    let place = this.stepped(isBackward ? -1 : 1, isByWord, characters);
    if (edit === 'home' || edit === 'end') place = edit === 'home' ? 0 : characters.length;
    else if (hasSelection && !isSelecting) place = isBackward ? this.start : this.end;
    return new Caret(place, isSelecting || isRemoving ? this.anchor : place).within(characters);
  }

  private stepped(step: -1 | 1, isByWord: boolean, characters: readonly string[]): number {
    if (!isByWord) return this.place + step;
    let { place } = this;
    const next = (): string | undefined => characters[place + Math.min(0, step)];
    while (next() === ' ') place += step;
    while ((next() ?? ' ') !== ' ') place += step;
    return place;
  }
}
