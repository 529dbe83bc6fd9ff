import { DoubleClickGuard } from './DoubleClickGuard.ts';
import { Fingers } from './Fingers.ts';
import type { Device, Handling, PadInput, PlayerNumber, WindowInput } from './Input.ts';
import { KeyBindings, type InUse } from './KeyBindings.ts';
import { KeyMap, type CustomKeys } from './KeyMap.ts';
import { Pads } from './Pads.ts';

/** The keyboard, the pads and the touch screen together: their bindings, and which of them each player is using. */
export class Devices {
  /** A pad is still in use for this long, 30 s, after a stray key or click. */
  private static readonly LINGER_TICKS = 3600;

  /** While two people play, each one's hints follow their own device, and the others hold still. */
  handling: Handling = {};
  /** Within 0.3 s. */
  readonly doubleClicks = new DoubleClickGuard(36);
  private readonly pads = new Pads();
  private readonly pressedAt = new Map<PlayerNumber, number>();
  private readonly fingers = new Fingers();
  private isTouched = false;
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
    this.rebuild(new KeyMap(this.#keys.map.layout, custom));
  }

  /** The event as screens see it: a pad's becomes key presses, and a finger's the pointer's. */
  read(event: WindowInput): WindowInput[] {
    if (event.type === 'layout') this.rebuild(new KeyMap(event.layout, this.#keys.map.custom));
    if (event.type === 'blur') this.pads.stopRepeating();
    if ('finger' in event || event.type === 'touchScreen') this.setTouched(true);
    if ('finger' in event) return this.fingers.read(event, this.handling);
    const events = 'pad' in event ? this.readPad(event) : [event];
    for (const one of events) this.follow(one);
    return events;
  }

  /** Gives the repeats of a held pad button. */
  tick(): WindowInput[] {
    this.ticks++;
    this.doubleClicks.tick();
    return this.pads.tick();
  }

  /** The pads in the hands of a player, or of whoever plays alone. */
  padsOf(player?: PlayerNumber): number[] {
    const { inUse } = this.#keys;
    const owner = player ? inUse[player] === 'pad' && player : inUse.anyone;
    return typeof owner === 'number' ? this.pads.idsOf(owner) : [];
  }

  private readPad(event: PadInput): WindowInput[] {
    const player = this.pads.playerOf(event.pad);
    const wasInUse = player !== undefined && this.isUsingPad(player);
    const events = this.pads.read(event, this.handling).filter((one) => !this.changesSide(one));
    const { inUse, pads } = this.#keys;
    if (pads[1] !== this.pads.makeOf(1) || pads[2] !== this.pads.makeOf(2)) this.rebuild();
    if (event.type === 'padAdded' && inUse.anyone !== 'keyboard' && !this.handling.isShared)
      this.switchTo('pad', inUse.anyone);
    if (event.type !== 'padRemoved' || !player || this.pads.idsOf(player).length > 0) return events;
    this.pressedAt.delete(player);
    const anyone = inUse.anyone === player ? 'keyboard' : inUse.anyone;
    this.showKeysOf({ ...inUse, anyone, [player]: 'keyboard' });
    return wasInUse ? [...events, { type: 'deviceLost' }] : events;
  }

  /** While two play with one pad, its shoulder buttons give it to the left or the right player. */
  private changesSide(event: WindowInput): boolean {
    const { lonePad, inUse } = this.#keys;
    const actions = this.#keys.translate(event).map(({ action }) => action);
    const player = actions.includes('previous') ? 1 : actions.includes('next') && 2;
    if (!this.handling.isShared || !lonePad || !player) return false;
    this.pads.giveAllTo(player);
    const anyone = inUse.anyone === 'keyboard' ? inUse.anyone : player;
    this.showKeysOf({ ...KeyBindings.KEYBOARD, anyone, [player]: 'pad' });
    return true;
  }

  private isUsingPad(player: PlayerNumber): boolean {
    const { inUse } = this.#keys;
    const isRecent = this.ticks - (this.pressedAt.get(player) ?? -Infinity) < Devices.LINGER_TICKS;
    return isRecent || (this.handling.isShared ? inUse[player] === 'pad' : inUse.anyone === player);
  }

  private follow(event: WindowInput): void {
    if (event.type === 'pointerDown') this.switchTo('keyboard');
    if (event.type !== 'keyDown' || event.isRepeat) return;
    const owner = Pads.ownerOf(event.key);
    if (owner) this.pressedAt.set(owner, this.ticks);
    this.switchTo(owner ? 'pad' : 'keyboard', owner ?? this.#keys.translate(event)[0]?.player);
  }

  private setTouched(isTouched: boolean): void {
    if (isTouched === this.isTouched) return;
    this.isTouched = isTouched;
    this.rebuild();
  }

  private switchTo(device: Device, player?: PlayerNumber): void {
    // Keys in a text field may be those of a keyboard on the screen.
    if (this.handling.field !== 'text') this.setTouched(false);
    const before = this.#keys.inUse;
    const deviceOf = (one: PlayerNumber): Device =>
      this.pads.idsOf(one).length > 0 ? device : 'keyboard';
    const after: InUse = this.handling.isShared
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
    this.rebuild(this.#keys.map, inUse);
  }

  private rebuild(map = this.#keys.map, inUse = this.#keys.inUse): void {
    const makes = { 1: this.pads.makeOf(1), 2: this.pads.makeOf(2) };
    this.#keys = new KeyBindings(map, inUse, makes, this.isTouched);
  }
}
