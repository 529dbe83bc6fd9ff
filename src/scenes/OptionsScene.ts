import type { Game } from '../model/Game.ts';
import type { Choices, OptionValue } from '../model/Options.ts';
import type { Point } from '../model/Point.ts';
import type { Rect } from '../model/Rect.ts';
import type { Save } from '../storage/saves/SaveFormat.ts';
import { menuButton } from '../view/menus/menuButton.ts';
import { OptionsView, type Sample } from '../view/menus/OptionsView.ts';
import type { Painter } from '../view/Painter.ts';
import type { FieldText } from '../view/text/GameText.ts';
import { SPACE } from '../view/theme.ts';
import { Button } from '../view/widgets/Button.ts';
import { Choice } from '../view/widgets/Choice.ts';
import type { KeyHint } from '../view/widgets/KeyCaps.ts';
import { NumberField } from '../view/widgets/NumberField.ts';
import { Toggle } from '../view/widgets/Toggle.ts';
import type { Widget, WidgetValue } from '../view/widgets/Widget.ts';
import { type GameFrontend, isPuzzle } from './GameFrontend.ts';
import { describeSave } from './menus/describeSave.ts';
import { SettingsScene } from './menus/SettingsScene.ts';
import { go, play, resume } from './navigation.ts';
import { Scene, type SceneContext } from './Scene.ts';

/** Something to do with the choices other than start an ordinary game. */
export interface Purpose {
  readonly heading: string;
  readonly label: string;
  /** What it settles by itself. Those options are not offered. */
  readonly fixed?: Choices;
  readonly start: (choices: Choices) => void;
}

/** A game's own page: its options and Play, its latest save, and any modes that have no other page. */
export class OptionsScene extends Scene {
  private readonly layout: OptionsView;
  private readonly hasModes: boolean;
  private choices: Choices;
  private fields: readonly Widget[] = [];

  /** Choices that came from `flags` hold for one run only. */
  constructor(
    context: SceneContext,
    private readonly game: GameFrontend,
    private readonly flags?: Choices,
    private readonly purpose?: Purpose,
  ) {
    super(context, game.text);
    this.hasModes = !purpose && !game.createTitle && !game.createMap;
    this.layout = new OptionsView(this.hasModes);
    this.choices = OptionsScene.choicesOf(context, game, flags);
  }

  /** Where a game's card leads. */
  static frontPageOf(context: SceneContext, game: GameFrontend): Scene {
    return game.createMap?.(context) ?? OptionsScene.firstPageOf(context, game);
  }

  /** Where a game's own command leads. */
  static firstPageOf(context: SceneContext, game: GameFrontend, flags?: Choices): Scene {
    return game.createTitle?.(context, flags) ?? new OptionsScene(context, game, flags);
  }

  /** Those of the flags, or else the remembered ones. */
  static choicesOf(
    { settings }: SceneContext,
    { rules, text }: GameFrontend,
    flags?: Choices,
  ): Choices {
    const offered = Object.entries(settings.choicesOf(rules)).filter(
      ([name, value]) => text.fields[name]?.values?.includes(value) ?? true,
    );
    return { ...rules.options.defaults, ...(flags ?? Object.fromEntries(offered)) };
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.arrange();
  }

  protected override get keyHints(): readonly KeyHint[] {
    if (!this.numberField) return super.keyHints;
    return [
      [[{ cap: '0-9' }], 'Type'],
      [['left', 'right'], 'Change'],
      [['up', 'down'], 'Move'],
      [['confirm'], this.game.text.startLabel],
    ];
  }

  /** The title is on the card. */
  protected override get heading(): string {
    return this.purpose?.heading ?? '';
  }

  protected drawContent(painter: Painter): void {
    const note = {
      problem: this.numberField?.problem,
      tip: this.form.tip ?? this.fields[0]?.tip,
    };
    this.layout.draw(painter, this.info, this.sample, note);
  }

  private get sample(): Sample {
    const view = this.game.createView(this.context.feedback);
    return {
      key: JSON.stringify([this.info.title, this.choices]),
      draw: (painter, area) => view.drawPreview(painter, area, this.sampleSetup),
    };
  }

  private get sampleSetup(): Game['setup'] {
    const { game, choices } = this;
    return isPuzzle(game)
      ? game.rules.sample(choices)
      : { ...choices, ...this.purpose?.fixed, seed: 1 };
  }

  /** Levels are taken up from the map. */
  private get latestSave(): Save | undefined {
    const { context, game } = this;
    if (this.purpose || game.createTitle) return undefined;
    for (const save of context.storage.unfinished(game.rules.name))
      if (!game.rules.modeOf(save.setup).categoryOf(save.setup).level) return save;
    return undefined;
  }

  private createFields(): Widget[] {
    const fields = Object.entries(this.game.text.fields).filter(
      ([name]) => this.purpose?.fixed?.[name] === undefined,
    );
    const places = this.layout.places(
      fields.map(([name]) => typeof this.choices[name] === 'boolean'),
    );
    return fields.map(([name, text], index) => this.createField(name, text, places[index] as Rect));
  }

  private get numberField(): NumberField | undefined {
    return this.fields.find((field) => field instanceof NumberField);
  }

  private createField(name: string, text: FieldText, bounds: Rect): Widget {
    const all = this.game.rules.options.byName.get(name)?.values ?? [];
    // A value that is not on offer is still shown if a flag has chosen it.
    const values = all.filter(
      (value) => value === this.flags?.[name] || (text.values ?? all).includes(value),
    );
    const tip = (): string =>
      typeof text.tip === 'string' ? text.tip : text.tip(this.choices, this.context.devices.keys);
    const valueAs = <T extends OptionValue>(type: (value: unknown) => T): WidgetValue<T> => ({
      get: () => type(this.choices[name]),
      set: (value) => (this.choices = { ...this.choices, [name]: value }),
    });
    const [min, max] = [values[0], Number(values.at(-1))];
    if (typeof min === 'boolean')
      return new Toggle(bounds, { ...text, tip, value: valueAs(Boolean) });
    if (typeof min === 'number' && !text.values && values.length > 5)
      return new NumberField(bounds, { ...text, tip, min, max, value: valueAs(Number) });
    return new Choice(bounds, {
      ...text,
      tip,
      values,
      value: valueAs((value) => value as OptionValue),
    });
  }

  private arrange(): void {
    const { context, game, layout } = this;
    const save = this.latestSave;
    const start = new Button(save ? layout.buttons.column(0, 2, SPACE.m) : layout.buttons, {
      face: this.purpose?.label ?? game.text.startLabel,
      showsEnter: true,
      isPrimary: true,
      onPress: () => this.start(),
    });
    const onward =
      save &&
      new Button(layout.buttons.column(1, 2, SPACE.m), {
        face: 'Continue',
        tip: `Unfinished: ${describeSave(game, save)}.`,
        onPress: () => resume(context, game, save, () => this.arrange()),
      });
    const settings = new Button(layout.settings, {
      face: 'Settings',
      isOffArrows: true,
      onPress: () => context.scenes.push(new SettingsScene(context)),
    });
    const modes = (
      this.hasModes ? context.starter.offers(game.rules).filter(({ isOnHome }) => !isOnHome) : []
    ).map((offer, index, { length }) =>
      menuButton(
        layout.modes.column(index, length, 12),
        game.text.words.offer(offer),
        game.text.accent,
        () => go(context, game, offer),
      ),
    );
    this.fields = this.createFields();
    this.show(
      [...this.fields, start, ...(onward ? [onward] : []), ...modes, settings],
      this.numberField ?? start,
      start,
    );
  }

  private start(): void {
    const { context, game, choices } = this;
    if (this.numberField?.problem) {
      context.feedback.play('refusal');
      return;
    }
    if (!this.flags) context.settings.remember(game.rules, choices);
    if (this.purpose) this.purpose.start(choices);
    else play(context, game, choices);
  }
}
