import type {
  Action,
  ActionInput,
  Device,
  KeyPress,
  PadMake,
  PlayerNumber,
  WindowInput,
} from './Input.ts';
import { KeyMap, type BoundKey } from './KeyMap.ts';
import { PAD_CAPS } from './padCaps.ts';
import { Pads } from './Pads.ts';

/** An action, or one player's share of it: "up", "up:1". */
export type Control = Action | `${Action}:${PlayerNumber}`;

/** Whose keys the caps name: for anyone, with the player whose pad that is, and for each player. */
export type InUse = Readonly<Record<PlayerNumber, Device>> & {
  readonly anyone: PlayerNumber | 'keyboard';
};

/**
 * Turns keys into actions, and actions into key caps. Both come from the same map, so a cap can only
 * name a key that does the job.
 */
export class KeyBindings {
  static readonly KEYBOARD: InUse = { anyone: 'keyboard', 1: 'keyboard', 2: 'keyboard' };
  /** With these, Command does on a Mac what Ctrl does elsewhere. With others, such as H and M, it is the system's. */
  private static readonly COMMAND_AS_CTRL = ['A', 'C', 'Q', 'V', 'X', 'Y', 'Z'];
  private static readonly SHORT_NAMES: Partial<Record<string, string>> = {
    RETURN: 'Enter',
    ESCAPE: 'Esc',
    PAGEUP: 'PgUp',
    PAGEDOWN: 'PgDn',
  };

  constructor(
    readonly map = new KeyMap(),
    readonly inUse = KeyBindings.KEYBOARD,
    /** The make of each player's pad, if they have one. */
    readonly pads: Readonly<Partial<Record<PlayerNumber, PadMake | undefined>>> = {},
    /** While the screen is worked by touch, no key has a cap. */
    private readonly isTouched = false,
  ) {}

  /** The player who has a pad, if just one has. */
  get lonePad(): PlayerNumber | undefined {
    const [only, other] = ([1, 2] as const).filter((player) => this.pads[player]);
    return other ? undefined : only;
  }

  get device(): Device {
    if (this.isTouched) return 'touch';
    return this.inUse.anyone === 'keyboard' ? 'keyboard' : 'pad';
  }

  /** A press as a binding stores it. */
  chordOf({ key, ctrl, command, alt, shift }: KeyPress): string {
    const isCtrl = command && !ctrl && KeyBindings.COMMAND_AS_CTRL.includes(this.map.labelOf(key));
    const held = { Ctrl: ctrl === true || isCtrl, Cmd: command && !isCtrl, Alt: alt, Shift: shift };
    return [...Object.entries(held).flatMap(([name, isHeld]) => (isHeld ? name : [])), key].join(
      '+',
    );
  }

  translate(input: WindowInput): ActionInput[] {
    if (input.type === 'wheel')
      return [{ type: 'action', action: input.isUp ? 'pageUp' : 'pageDown', key: 'WHEEL' }];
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

  /** What to print on a control's cap, if the device in use has a key for it. */
  cap(control: Control): string | undefined {
    const chord = this.chordFor(control);
    return chord && this.nameOf(chord);
  }

  chordFor(control: Control): string | undefined {
    if (this.isTouched) return undefined;
    const [action, number] = control.split(':');
    const owner = ([1, 2] as const).find((player) => String(player) === number);
    const { inUse } = this;
    const isPad = (owner ? inUse[owner] : this.device) === 'pad';
    const player = owner ?? (isPad ? inUse.anyone : undefined);
    return this.find(action, isPad, player);
  }

  /** Whichever device the player is using. */
  padChordFor(action: Action, player: PlayerNumber): string | undefined {
    return this.find(action, true, player);
  }

  /** "R", "Ctrl+R", "Enter", "Up", "LB". */
  nameOf(chord: string): string {
    const owner = Pads.ownerOf(chord);
    if (owner) {
      const button = chord.slice(chord.indexOf(':') + 1);
      return PAD_CAPS[this.pads[owner] ?? this.pads[1] ?? this.pads[2] ?? 'xbox'][button] ?? button;
    }
    if (chord === this.map.questionMark) return '?';
    const modifiers = chord.slice(0, chord.lastIndexOf('+') + 1);
    const place = chord.slice(modifiers.length);
    const name = this.map.labelOf(place).replace('KP_', 'Keypad ');
    return (
      modifiers + (KeyBindings.SHORT_NAMES[name] ?? name.charAt(0) + name.slice(1).toLowerCase())
    );
  }

  private find(
    action: string | undefined,
    isPad: boolean,
    player?: PlayerNumber | 'keyboard',
  ): string | undefined {
    return this.map.keys.find(
      ({ binding }) =>
        binding.action === action &&
        (binding.isPad ?? false) === isPad &&
        (player === undefined || binding.player === player),
    )?.chord;
  }

  private keysFor(press: KeyPress): BoundKey[] {
    const chord = this.chordOf(press);
    return this.map.keys.filter((key) => key.chord === chord);
  }
}
