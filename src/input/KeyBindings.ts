import { DEFAULT_BINDINGS, type Binding } from './bindings.ts';
import type { Action, ActionInput, KeyPress, Layout, Player, WindowInput } from './Input.ts';

/** An action, or one player's share of it: "up", "up:1". */
export type Control = Action | `${Action}:${Player}`;

/** A binding's key as it lies on this keyboard. */
interface BoundKey {
  readonly binding: Binding;
  /** Such as "Ctrl+", or empty. */
  readonly modifiers: string;
  readonly place: string;
}

/**
 * The bindings laid onto one keyboard layout. What a key does and what a key cap says both come
 * from the same table, so a cap can only name a key that does the job.
 */
export class KeyBindings {
  private readonly keys: readonly BoundKey[];

  constructor(
    private readonly layout: Layout = {},
    bindings: readonly Binding[] = DEFAULT_BINDINGS,
  ) {
    const byPlace = bindings.flatMap((binding) =>
      (binding.places ?? []).map((place) => ({ binding, modifiers: '', place })),
    );
    const isFree = (key: BoundKey): boolean =>
      key.modifiers !== '' || !byPlace.some(({ place }) => place === key.place);
    this.keys = bindings.flatMap((binding) => [
      ...byPlace.filter((key) => key.binding === binding),
      ...(binding.keys ?? []).flatMap((chord) => this.locate(binding, chord)).filter(isFree),
    ]);
  }

  translate(input: WindowInput): ActionInput[] {
    // Punctuation needs different modifiers on each layout, so it is matched as typed.
    if (input.type === 'text' && input.text === '?')
      return this.translate({ type: 'keyDown', key: input.text });
    if (input.type !== 'keyDown') return [];
    const { key, isRepeat = false, isDigit = false } = input;
    const exact = this.keysFor(input);
    return (exact.length > 0 ? exact : this.keysFor({ ...input, shift: false }))
      .filter(({ binding }) => binding.repeats === true || !isRepeat)
      .map(({ binding: { action, player } }) => ({
        type: 'action',
        action,
        player,
        key,
        isRepeat,
        isDigit,
      }));
  }

  /** Whether it is text, or the press of a key that types some. */
  isTyped(input: WindowInput): boolean {
    if (input.type !== 'keyDown') return input.type === 'text';
    const { key, ctrl, command, isDigit } = input;
    return (
      !ctrl &&
      !command &&
      (isDigit === true || key === 'SPACE' || (this.layout[key] ?? key).length === 1)
    );
  }

  /** What to print on a control's key cap, if it has a key: "R", "Ctrl+R", "Enter", "Up". */
  cap(control: Control): string | undefined {
    const key = this.keys.find(
      ({ binding: { action, player = 0 } }) =>
        control === action || control === `${action}:${player}`,
    );
    if (!key) return undefined;
    const label = this.layout[key.place] ?? '';
    // The fonts are Latin, and keyboards for other alphabets carry the US letters too.
    const name = /^[!-ÿ]+$/.test(label) ? label : key.place;
    const short = { RETURN: 'Enter', ESCAPE: 'Esc' }[name];
    return key.modifiers + (short ?? name.charAt(0) + name.slice(1).toLowerCase());
  }

  private keysFor({ key, ctrl, command, alt, shift }: KeyPress): BoundKey[] {
    // Command alone does on a Mac what Ctrl does elsewhere.
    const held = {
      Ctrl: [ctrl, command].includes(true),
      Cmd: ctrl && command,
      Alt: alt,
      Shift: shift,
    };
    const modifiers = Object.entries(held)
      .map(([name, isHeld]) => (isHeld ? `${name}+` : ''))
      .join('');
    return this.keys.filter((bound) => bound.place === key && bound.modifiers === modifiers);
  }

  /** A letter that the layout lacks, as Cyrillic ones do, stays at its US place. */
  private locate(binding: Binding, chord: string): BoundKey[] {
    const modifiers = chord.slice(0, chord.lastIndexOf('+') + 1);
    const label = chord.slice(modifiers.length);
    const places = Object.keys(this.layout).filter((place) => this.layout[place] === label);
    if (!(label in this.layout) || (places.length === 0 && label.length === 1)) places.push(label);
    return places.map((place) => ({ binding, modifiers, place }));
  }
}
