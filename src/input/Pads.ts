import type { Handling, KeyInput, PadInput, PadMake, PlayerNumber } from './Input.ts';
import { Pad } from './Pad.ts';
import { PadEchoes } from './PadEchoes.ts';

/**
 * Makes gamepads look like keyboards. Each button is a key such as "Pad1:a" or "Pad2:leftStickUp", which
 * goes down, repeats and comes up.
 */
export class Pads {
  private static readonly REPEAT_TICKS = { first: 45, next: 12 } as const;

  private readonly echoes = new PadEchoes();
  private all: readonly Pad[] = [];
  /** The key that each pad's button is holding down, by "ID BUTTON". An echo holds none. */
  private readonly keys = new Map<string, string>();
  private repeating: { readonly key: string; ticksLeft: number } | undefined;

  static keyOf(player: PlayerNumber, button: string): string {
    return `Pad${player}:${button}`;
  }

  /** Whose pad a key is on, if it is on one. */
  static ownerOf(key: string): PlayerNumber | undefined {
    return ([1, 2] as const).find((player) => key.startsWith(Pads.keyOf(player, '')));
  }

  playerOf(id: number): PlayerNumber | undefined {
    return this.all.find((pad) => pad.id === id)?.player;
  }

  idsOf(player: PlayerNumber): number[] {
    return this.padsOf(player).map(({ id }) => id);
  }

  /** Undefined if the player has no pad. A remapping tool's copy poses as an Xbox pad. */
  makeOf(player: PlayerNumber): PadMake | undefined {
    const pads = this.padsOf(player);
    return (pads.find(({ make }) => make !== 'xbox') ?? pads[0])?.make;
  }

  giveAllTo(player: PlayerNumber): void {
    for (const pad of this.all) pad.player = player;
  }

  read(input: PadInput, { isShared = false, isSteering = false }: Handling): KeyInput[] {
    const pad = this.all.find(({ id }) => id === input.pad);
    if (!pad && input.type === 'padAdded')
      this.all = [...this.all, new Pad(input.pad, input.make ?? 'xbox', this.freerPlayer([]))];
    if (!pad) return [];
    const before = pad.held;
    if (input.type === 'padButton') pad.set(input.button, input.isDown);
    if (input.type === 'padAxis') pad.move(input.axis, input.value, isSteering);
    if (input.type === 'padRemoved') this.remove(pad);
    this.echoes.hear(pad);
    return [
      ...before.flatMap((button) => (pad.held.includes(button) ? [] : this.release(pad, button))),
      ...pad.held.flatMap((one) => (before.includes(one) ? [] : this.press(pad, one, isShared))),
    ];
  }

  /** The repeat of the latest key, when one is due. */
  tick(): KeyInput[] {
    const { repeating } = this;
    const parted = this.echoes.tick();
    if (parted) parted.player = this.freerPlayer([parted]);
    if (!repeating || --repeating.ticksLeft > 0) return [];
    repeating.ticksLeft = Pads.REPEAT_TICKS.next;
    return [{ type: 'keyDown', key: repeating.key, isRepeat: true }];
  }

  stopRepeating(): void {
    this.repeating = undefined;
  }

  private padsOf(player: PlayerNumber): Pad[] {
    return this.all.filter((pad) => pad.player === player);
  }

  /** Whoever has fewer pads besides these, and player 1 if they are level. */
  private freerPlayer(besides: readonly Pad[]): PlayerNumber {
    const count = (player: PlayerNumber): number =>
      this.padsOf(player).filter((pad) => !besides.includes(pad)).length;
    return count(1) <= count(2) ? 1 : 2;
  }

  private remove(pad: Pad): void {
    pad.releaseAll();
    this.echoes.part(pad);
    this.all = this.all.filter((other) => other !== pad);
  }

  private press(pad: Pad, button: string, isShared: boolean): KeyInput[] {
    const others = this.all.filter((other) => other !== pad);
    const isEcho = this.echoes.isEcho(pad, button, others, isShared);
    const twin = this.echoes.twinOf(pad);
    if (twin && twin.player !== pad.player)
      twin.player = pad.player = this.freerPlayer([pad, twin]);
    if (isEcho) return [];
    const key = Pads.keyOf(pad.player, button);
    this.keys.set(`${pad.id} ${button}`, key);
    this.repeating = { key, ticksLeft: Pads.REPEAT_TICKS.first };
    return [{ type: 'keyDown', key }];
  }

  private release({ id }: Pad, button: string): KeyInput[] {
    const key = this.keys.get(`${id} ${button}`);
    this.keys.delete(`${id} ${button}`);
    if (this.repeating?.key === key) this.stopRepeating();
    return key ? [{ type: 'keyUp', key }] : [];
  }
}
