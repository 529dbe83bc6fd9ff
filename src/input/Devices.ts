import type { Device, PadInput, Player, WindowInput } from './Input.ts';
import { KeyBindings, type InUse } from './KeyBindings.ts';
import { KeyMap, type CustomKeys } from './KeyMap.ts';
import { Pads } from './Pads.ts';

/** The keyboard and the pads together: their bindings, and which of them each player is using. */
export class Devices {
  /** A pad is still in use for this long, 30 s, after a stray key or click. */
  private static readonly LINGER_TICKS = 3600;

  /** While two people play, each one's hints follow their own device, and the others hold still. */
  isShared = false;
  private readonly pads = new Pads();
  private readonly pressedAt = new Map<Player, number>();
  private ticks = 0;
  #keys: KeyBindings;

  constructor(custom: CustomKeys) {
    this.#keys = new KeyBindings(new KeyMap({}, custom));
  }

  /** A new object whenever a key cap may have changed. */
  get keys(): KeyBindings {
    return this.#keys;
  }

  customise(custom: CustomKeys): void {
    const { map, inUse } = this.#keys;
    this.#keys = new KeyBindings(new KeyMap(map.layout, custom), inUse);
  }

  /** The event as screens see it: a pad's becomes key presses. */
  read(event: WindowInput): WindowInput[] {
    const { map, inUse } = this.#keys;
    if (event.type === 'layout')
      this.#keys = new KeyBindings(new KeyMap(event.layout, map.custom), inUse);
    if (event.type === 'blur') this.pads.stopRepeating();
    const events = 'pad' in event ? this.readPad(event) : [event];
    for (const one of events) this.follow(one);
    return events;
  }

  /** Gives the repeats of a held pad button. */
  tick(): WindowInput[] {
    this.ticks++;
    return this.pads.tick();
  }

  /** The pads in the hands of a player, or of whoever plays alone. */
  padsOf(player?: Player): number[] {
    const { inUse } = this.#keys;
    const owner = player ? inUse[player] === 'pad' && player : inUse.anyone;
    return typeof owner === 'number' ? this.pads.idsOf(owner) : [];
  }

  private readPad(event: PadInput): WindowInput[] {
    const player = this.pads.playerOf(event.pad);
    const wasInUse = player !== undefined && this.isUsingPad(player);
    const events = this.pads.read(event);
    const { inUse } = this.#keys;
    if (event.type === 'padAdded' && inUse.anyone !== 'keyboard' && !this.isShared)
      this.switchTo('pad', inUse.anyone);
    if (event.type !== 'padRemoved' || !player || this.pads.idsOf(player).length > 0) return events;
    this.pressedAt.delete(player);
    const anyone = inUse.anyone === player ? 'keyboard' : inUse.anyone;
    this.showKeysOf({ ...inUse, anyone, [player]: 'keyboard' });
    return wasInUse ? [...events, { type: 'deviceLost' }] : events;
  }

  private isUsingPad(player: Player): boolean {
    const { inUse } = this.#keys;
    const isRecent = this.ticks - (this.pressedAt.get(player) ?? -Infinity) < Devices.LINGER_TICKS;
    return isRecent || (this.isShared ? inUse[player] === 'pad' : inUse.anyone === player);
  }

  private follow(event: WindowInput): void {
    if (event.type === 'pointerDown') this.switchTo('keyboard');
    if (event.type !== 'keyDown' || event.isRepeat) return;
    const owner = Pads.ownerOf(event.key);
    if (owner) this.pressedAt.set(owner, this.ticks);
    this.switchTo(owner ? 'pad' : 'keyboard', owner ?? this.#keys.translate(event)[0]?.player);
  }

  private switchTo(device: Device, player?: Player): void {
    const before = this.#keys.inUse;
    const deviceOf = (one: Player): Device =>
      this.pads.idsOf(one).length > 0 ? device : 'keyboard';
    const after: InUse = this.isShared
      ? { ...before, ...(player && { [player]: device }) }
      : {
          anyone: device === 'pad' && player ? player : 'keyboard',
          1: deviceOf(1),
          2: deviceOf(2),
        };
    if (after.anyone !== before.anyone || after[1] !== before[1] || after[2] !== before[2])
      this.showKeysOf(after);
  }

  private showKeysOf(inUse: InUse): void {
    this.#keys = new KeyBindings(this.#keys.map, inUse);
  }
}
