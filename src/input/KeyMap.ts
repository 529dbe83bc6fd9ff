import { ACTIONS_IN_A_RALLY, DEFAULT_BINDINGS, FIXED_BINDINGS, type Binding } from './bindings.ts';
import type { Action, Layout } from './Input.ts';

/** The keys that the player has chosen, by `KeyMap.idOf`. An empty one leaves its binding with no key. */
export type CustomKeys = Readonly<Record<string, string>>;

/** A key of a binding as it lies on this keyboard. */
export interface BoundKey {
  readonly binding: Binding;
  /** Its modifiers and its place: "W", "Ctrl+Z", "Pad1:a". */
  readonly chord: string;
}

/** Which key does what: the defaults on one layout, the player's changes, and the keys that never change. */
export class KeyMap {
  readonly keys: readonly BoundKey[];
  private readonly fixed: readonly BoundKey[];

  constructor(
    readonly layout: Layout = {},
    readonly custom: CustomKeys = {},
  ) {
    this.fixed = FIXED_BINDINGS.flatMap((one) => [...this.byPlace(one), ...this.byLabel(one)]);
    const chosen = DEFAULT_BINDINGS.flatMap((binding) => {
      const chord = custom[KeyMap.idOf(binding)];
      return chord && !this.reservedFor({ binding, chord }) ? { binding, chord } : [];
    });
    const usual = DEFAULT_BINDINGS.filter((binding) => !(KeyMap.idOf(binding) in custom));
    const placed = [
      ...chosen,
      ...this.without(
        usual.flatMap((one) => this.byPlace(one)),
        chosen,
      ),
    ];
    const keys = [
      ...placed,
      ...this.without(
        usual.flatMap((one) => this.byLabel(one)),
        placed,
      ),
    ];
    const isMissing = ({ binding, chord }: BoundKey): boolean =>
      !keys.some((key) => key.chord === chord && key.binding.action === binding.action);
    this.keys = [
      ...DEFAULT_BINDINGS.flatMap((binding) => keys.filter((key) => key.binding === binding)),
      ...this.fixed.filter(isMissing),
    ];
  }

  /** "up:1", "hint", "pad hint:2". Settings are stored under these names. */
  static idOf({ action, player, isPad }: Binding): string {
    return `${isPad ? 'pad ' : ''}${action}${player ? `:${player}` : ''}`;
  }

  /**
   * SDL tells only what a key gives without Shift. The question mark is over the slash where there is
   * one, on 7 in Russian, on the key after 0 in most of Europe, and over the comma in French and Czech.
   */
  get questionMark(): string {
    const [slash] = this.placesOf('/');
    if (slash ?? !('SLASH' in this.layout)) return `Shift+${slash ?? 'SLASH'}`;
    if (/\p{Script=Cyrillic}/u.test(this.layout.Q ?? '')) return 'Shift+7';
    if (['SS', '+', "'", '*'].includes(this.layout.MINUS ?? '')) return 'Shift+MINUS';
    return `Shift+${this.placesOf(',')[0] ?? 'COMMA'}`;
  }

  /** What is printed on a key. Keyboards for other alphabets carry the US letters too. */
  labelOf(place: string): string {
    const label = this.layout[place] ?? '';
    return /^[!-\xff]+$/.test(label) ? label : place;
  }

  /** The first of a binding's keys, which is the one on screen. */
  chordOf(binding: Binding): string | undefined {
    return this.keys.find((key) => key.binding === binding)?.chord;
  }

  /** What a key must go on doing for the menus' sake, if that rules this use of it out. */
  reservedFor({ binding: { action }, chord }: BoundKey): Action | undefined {
    const kept = this.fixed.find((key) => key.chord === chord)?.binding.action;
    return kept && kept !== action && this.canMeet(kept, action) ? kept : undefined;
  }

  /** The other bindings that would answer to the same key at the same time. */
  clashesWith(wanted: BoundKey): Binding[] {
    return this.keys
      .filter((key) => DEFAULT_BINDINGS.includes(key.binding) && this.clash(key, wanted))
      .map(({ binding }) => binding);
  }

  /** The changes after binding a key. A binding that loses its first key gets the freed one, if it can. */
  rebound(wanted: BoundKey): CustomKeys {
    const freed = this.chordOf(wanted.binding);
    const changes = { ...this.custom, [KeyMap.idOf(wanted.binding)]: wanted.chord };
    for (const binding of this.clashesWith(wanted)) {
      if (this.chordOf(binding) !== wanted.chord) continue;
      const offer = { binding, chord: freed ?? '' };
      const fits =
        freed !== undefined &&
        freed !== wanted.chord &&
        !this.reservedFor(offer) &&
        this.clashesWith(offer).every((other) => other === wanted.binding);
      if (fits || KeyMap.idOf(binding) in changes)
        changes[KeyMap.idOf(binding)] = fits ? freed : '';
    }
    return changes;
  }

  private without(keys: readonly BoundKey[], winners: readonly BoundKey[]): BoundKey[] {
    return keys.filter((key) => !winners.some((winner) => this.clash(key, winner)));
  }

  private clash(a: BoundKey, b: BoundKey): boolean {
    return (
      a.chord === b.chord &&
      a.binding !== b.binding &&
      this.canMeet(a.binding.action, b.binding.action)
    );
  }

  /** Letting a ball go happens only in a rally, so it can share a key with what a rally has no use for. */
  private canMeet(...actions: readonly Action[]): boolean {
    return !actions.includes('release') || actions.every((one) => ACTIONS_IN_A_RALLY.includes(one));
  }

  private placesOf(label: string): string[] {
    return Object.keys(this.layout).filter((place) => this.layout[place] === label);
  }

  private byPlace(binding: Binding): BoundKey[] {
    return (binding.places ?? []).map((chord) => ({ binding, chord }));
  }

  /** A letter that the layout lacks, as Cyrillic ones do, stays at its US place. */
  private byLabel(binding: Binding): BoundKey[] {
    const { layout } = this;
    return (binding.keys ?? []).flatMap((written) => {
      if (written === '?') return { binding, chord: this.questionMark };
      const modifiers = written.slice(0, written.lastIndexOf('+') + 1);
      const label = written.slice(modifiers.length);
      const places = this.placesOf(label);
      if (!(label in layout) || (places.length === 0 && label.length === 1)) places.push(label);
      return places.map((place) => ({ binding, chord: modifiers + place }));
    });
  }
}
