import { DEFAULT_BINDINGS, type Binding } from '../../input/bindings.ts';
import type { Device, Handling, Input, KeyPress, PlayerNumber } from '../../input/Input.ts';
import type { BoundKey, CustomKeys } from '../../input/KeyMap.ts';
import { Pads } from '../../input/Pads.ts';
import { ticksIn } from '../../model/time.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import { ControlsView } from '../../view/menus/ControlsView.ts';
import type { Painter } from '../../view/Painter.ts';
import { SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** Changes any action's key, for either player, on the keyboard or a pad. */
export class ControlsScene extends Scene {
  /** A player with no such device at hand is not left waiting for it. */
  private static readonly LISTEN_TICKS = ticksIn(6);
  private static readonly MODIFIER = /^([LR](SHIFT|CTRL|ALT|GUI)|MODE|)$/;

  private readonly view = new ControlsView();
  private device: Device;
  private player: PlayerNumber = 1;
  private listening: { readonly binding: Binding; ticksLeft: number } | undefined;
  /** A key that has been asked for, but is in use or reserved. */
  private disputed: BoundKey | undefined;
  private done = '';
  private widgets: readonly Widget[] = [];

  constructor(context: SceneContext) {
    super(context, ARCADE, 'Controls');
    this.device = context.devices.keys.device === 'pad' ? 'pad' : 'keyboard';
    this.arrange();
  }

  override get handling(): Handling {
    return { isRebinding: this.listening !== undefined };
  }

  override handle(input: Input): void {
    const { listening } = this;
    if (!listening) super.handle(input);
    else if (input.type === 'pointerDown' || input.type === 'blur') this.settle(listening.binding);
    else if (input.type === 'keyDown' && !input.isRepeat) this.hear(listening.binding, input);
  }

  override tick(): void {
    if (this.listening && --this.listening.ticksLeft === 0) this.settle(this.listening.binding);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return this.listening ? [[['back'], 'Cancel']] : KeyCaps.MOVE_AND_CHOOSE;
  }

  protected override goBack(): void {
    if (this.disputed) this.settle(this.disputed.binding);
    else super.goBack();
  }

  protected drawContent(painter: Painter): void {
    this.view.drawMessage(painter, this.message, this.disputed !== undefined);
  }

  private get message(): [string, string] {
    const { listening, disputed, device } = this;
    const { keys } = this.context.devices;
    const buttons = ['a', 'b']
      .map((one) => keys.nameOf(Pads.keyOf(this.player, one)))
      .join(' and ');
    const always =
      device === 'pad' ? `The d-pad, the left stick, ${buttons}` : 'The arrows, Enter and Esc';
    const safety = `${always} always work in the menus.`;
    if (listening) {
      const what = device === 'pad' ? 'a pad button' : 'a key';
      return [`Press ${what} for ${ControlsView.nameOf(listening.binding)}.`, safety];
    }
    if (!disputed) return [this.done || 'Choose an action to change its key.', safety];
    const key = keys.nameOf(disputed.chord);
    const reserved = keys.map.reservedFor(disputed);
    if (reserved) return [`${key} is kept for ${ControlsView.NAMES[reserved]}.`, safety];
    const others = keys.map.clashesWith(disputed).map((one) => ControlsView.nameOf(one));
    return [
      `${key} is in use for ${others.join(' and ')}.`,
      'Swap takes it over, and gives the old key in return where that is possible.',
    ];
  }

  private hear(binding: Binding, press: KeyPress): void {
    const { keys } = this.context.devices;
    const owner = Pads.ownerOf(press.key);
    if (ControlsScene.MODIFIER.test(press.key)) return;
    // Either pad can be used to set up either player's.
    const chord = owner
      ? press.key.replace(Pads.keyOf(owner, ''), Pads.keyOf(this.player, ''))
      : keys.chordOf(press);
    const wanted = { binding, chord };
    const reserved = keys.map.reservedFor(wanted);
    if (reserved === 'back') this.settle(binding);
    else if ((owner !== undefined) !== (this.device === 'pad')) return;
    else if (reserved ?? keys.map.clashesWith(wanted).length > 0) this.dispute(wanted);
    else this.bind(wanted);
  }

  private dispute(wanted: BoundKey): void {
    this.listening = undefined;
    this.disputed = wanted;
    this.context.feedback.play('refusal');
    const { answers } = this.view;
    const onPress = (): void => this.settle(wanted.binding);
    const buttons = this.context.devices.keys.map.reservedFor(wanted)
      ? [new Button(answers, { face: 'OK', isPrimary: true, onPress })]
      : [
          new Button(answers.column(0, 2, SPACE.s), {
            face: 'Swap',
            isPrimary: true,
            onPress: () => this.bind(wanted),
          }),
          new Button(answers.column(1, 2, SPACE.s), { face: 'Cancel', onPress }),
        ];
    this.show([...this.widgets, ...buttons], buttons[0]);
  }

  private bind(wanted: BoundKey): void {
    const { context } = this;
    const changed = [wanted.binding, ...context.devices.keys.map.clashesWith(wanted)];
    this.rebind(context.devices.keys.map.rebound(wanted));
    const reports = changed.map((binding) => {
      const chord = context.devices.keys.map.chordOf(binding);
      return `${ControlsView.nameOf(binding)}: ${chord ? context.devices.keys.nameOf(chord) : 'no key'}.`;
    });
    this.settle(wanted.binding, reports.join('  '));
  }

  private rebind(controls: CustomKeys): void {
    this.context.settings.change({ controls });
    this.context.devices.customise(controls);
  }

  /** Ends any waiting or question, with the focus as for `arrange`. */
  private settle(focus: Binding | number, done = ''): void {
    this.listening = this.disputed = undefined;
    this.done = done;
    this.arrange(focus);
  }

  /** `focus` is a binding, or the place of one of the widgets along the top. */
  private arrange(focus: Binding | number = 0): void {
    const { view } = this;
    const order = Object.keys(ControlsView.NAMES);
    const { cannotQuit } = this.context.window.offers;
    const shown = DEFAULT_BINDINGS.filter(
      ({ action, isPad = false, player = this.player }) =>
        !(action === 'quit' && cannotQuit) &&
        isPad === (this.device === 'pad') &&
        player === this.player,
    ).sort((a, b) => order.indexOf(a.action) - order.indexOf(b.action));
    const tiles = new Map(shown.map((binding, index) => [binding, this.tileFor(binding, index)]));
    const choose = (place: number, change: () => unknown): void => {
      change();
      this.settle(place);
    };
    const top = [
      new Choice<Device>(view.device, {
        caption: '',
        values: ['keyboard', 'pad'],
        value: { get: () => this.device, set: (to) => choose(0, () => (this.device = to)) },
      }),
      new Choice<PlayerNumber>(view.player, {
        caption: '',
        values: [1, 2],
        name: (player) => `Player ${player}`,
        value: { get: () => this.player, set: (to) => choose(1, () => (this.player = to)) },
      }),
      new Button(view.defaults, { face: 'Restore defaults', onPress: () => this.restore() }),
    ];
    const focused = typeof focus === 'number' ? top[focus] : tiles.get(focus);
    this.widgets = [...top, ...tiles.values()];
    this.show(this.widgets, focused);
  }

  /** The other kind of device keeps its changes. */
  private restore(): void {
    const { context, device } = this;
    const kept = Object.entries(context.settings.current.controls).filter(
      ([id]) => id.startsWith('pad ') !== (device === 'pad'),
    );
    this.rebind(Object.fromEntries(kept));
    this.settle(
      2,
      `The ${device === 'pad' ? 'pads have their' : 'keyboard has its'} usual keys again.`,
    );
  }

  private tileFor(binding: Binding, index: number): Widget {
    const { view, context } = this;
    return new PictureButton(view.tile(index), {
      isEnabled: () => !this.disputed,
      draw: (painter, tile) => {
        const { disputed, listening } = this;
        const { keys } = context.devices;
        const isClashing = disputed && keys.map.clashesWith(disputed).includes(binding);
        const note = listening?.binding === binding ? 'Press…' : isClashing ? 'In use' : undefined;
        const face = { name: ControlsView.nameOf(binding), chord: keys.map.chordOf(binding), note };
        view.drawTile(painter, new KeyCaps(painter, keys), tile, face, this.info.accent);
      },
      onPress: () => {
        this.arrange(binding);
        context.devices.doubleClicks.arm();
        this.listening = { binding, ticksLeft: ControlsScene.LISTEN_TICKS };
      },
    });
  }
}
