import type { Handling, Input } from '../input/Input.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { Point } from '../model/Point.ts';
import type { Rect } from '../model/Rect.ts';
import { ICON } from '../view/icons.ts';
import { HeaderView } from '../view/menus/HeaderView.ts';
import type { Painter } from '../view/Painter.ts';
import { HOME_THEME, type Music } from '../view/sound/themes.ts';
import type { GameInfo } from '../view/text/GameText.ts';
import { REGION } from '../view/theme.ts';
import { Button } from '../view/widgets/Button.ts';
import { Form } from '../view/widgets/Form.ts';
import { KeyCaps, type KeyHint } from '../view/widgets/KeyCaps.ts';
import type { Widget } from '../view/widgets/Widget.ts';
import { JobRunner } from './services/JobRunner.ts';
import type { Services } from './services/Services.ts';

/** From least to most: a scene's moving layer, its still layer, or so much that it is wiped in like a new scene. */
const CHANGES = ['moving', 'still', 'wipe'] as const;
export type Change = (typeof CHANGES)[number];

/** The part of a scene that goes on while it is covered or minimised. */
export interface Background {
  /** Whether it needs every tick on time. */
  readonly isUrgent: boolean;
  tick(): void;
  /** The frame's ticks are done. */
  endFrame?(): void;
  /** Its scene is gone for good. */
  close(): void;
}

/** The open scenes. Going back uncovers the one `below` the front one. */
export interface Scenes {
  readonly front: Scene | undefined;
  readonly below: Scene | undefined;
  push(scene: Scene): void;
  replace(scene: Scene): void;
  /** Quits if there is no scene below. */
  back(): void;
  /** What Quit does in a game: it closes the arcade only if that was started for this game. */
  leaveGame(): void;
  toggleHelp(context: SceneContext): void;
}

/** The services, and the other scenes. */
export interface SceneContext extends Services {
  readonly scenes: Scenes;
}

/** One screen. Each has a header with the way back, sound and help, its widgets, and its keys. */
export abstract class Scene {
  readonly background?: Background;
  /** Whether Paste opens what the clipboard holds, as a drop does anywhere. */
  readonly opensPastes: boolean = false;
  /** They run only while it is in front. */
  readonly jobs: JobRunner;
  protected readonly form = new Form();
  protected readonly header = new HeaderView();
  private readonly headerButtons: readonly Widget[];
  private untaken: Change | undefined = 'still';

  constructor(
    protected readonly context: SceneContext,
    readonly info: GameInfo,
    private readonly subtitle = '',
    readonly isHome = false,
  ) {
    const { back, sound, help } = this.header;
    const isOffArrows = true;
    this.jobs = new JobRunner(context.clock);
    this.headerButtons = [
      new Button(back, {
        isOffArrows,
        face: () => this.backLabel,
        isHidden: () => this.isBare || this.backLabel === '',
        // One Escape too many on the way home should not end the program.
        shortcut: isHome ? 'quit' : 'back',
        onPress: () => this.goBack(),
      }),
      new Button(sound, {
        isOffArrows,
        face: () => (context.settings.current.sound ? ICON.sound : ICON.muted),
        isHidden: () => this.isBare,
        shortcut: 'mute',
        onPress: () => context.feedback.toggleSound(),
      }),
      new Button(help, {
        isOffArrows,
        face: 'Help',
        isHidden: () => this.isBare,
        shortcut: 'help',
        onPress: () => context.scenes.toggleHelp(context),
      }),
    ];
  }

  /** What F1 explains. */
  get help(): GameInfo {
    return this.info;
  }

  get music(): Music {
    return { theme: this.info.theme ?? HOME_THEME };
  }

  get windowTitle(): string {
    const { title } = this.info;
    return title === 'Arcade' ? title : `${title} - Arcade`;
  }

  /** Whether it needs a frame even though nothing has happened. */
  get isMoving(): boolean {
    return false;
  }

  /** The game on it, if there is one. */
  get playthrough(): Playthrough | undefined {
    return undefined;
  }

  /** How its keys and pads are to be read. */
  get handling(): Handling {
    return { field: this.form.focused?.fieldKind };
  }

  get textAreas(): readonly Rect[] {
    return this.form.textAreas;
  }

  /** It has come to the front, with the pointer resting here. */
  enter(pointer: Point | undefined): void {
    this.form.pointAt(pointer);
  }

  /** It is being covered or closed. */
  leave(): void {
    // Most screens have nothing to put away.
  }

  /** Drops the work that the player is waiting for. Gives whether there was any. */
  stopWaiting(): boolean {
    return this.jobs.drop('request');
  }

  handle(input: Input): void {
    const change = this.form.handle(input);
    if (change) this.invalidate(change);
  }

  tick(): void {
    // Most screens do not change with time.
  }

  /** The most that has changed since this was last asked. */
  takeChange(): Change | undefined {
    const change = this.untaken;
    this.untaken = undefined;
    return change;
  }

  drawStill(painter: Painter): void {
    const caps = new KeyCaps(painter, this.context.devices.keys);
    if (!this.isBare)
      this.header.draw(
        painter,
        this.heading,
        this.subtitle,
        this.info.accent,
        this.backLabel !== '',
      );
    this.drawContent(painter, caps);
    this.form.draw(painter, this.info.accent, caps);
    if (!this.isBare) caps.drawHints(this.footerHints, REGION.footer.centre);
  }

  drawMoving(_painter: Painter, _blend: number): void {
    // Most screens are wholly still.
  }

  /** Whether it does without the header and the strip of keys. The header's keys still work. */
  protected get isBare(): boolean {
    return false;
  }

  protected get keyHints(): readonly KeyHint[] {
    return [
      [['up', 'down'], 'Move'],
      [['left', 'right'], 'Change'],
      [['confirm'], 'Choose'],
    ];
  }

  protected get heading(): string {
    return this.info.title;
  }

  /** Empty for a screen that has its own button for leaving. */
  protected get backLabel(): string {
    const { scenes, window } = this.context;
    return scenes.below ? 'Back' : window.offers.cannotQuit ? '' : 'Quit';
  }

  protected goBack(): void {
    this.context.scenes.back();
  }

  /** Sets the screen's widgets. Enter presses `primary` when the focused widget has no use for it. */
  protected show(widgets: readonly Widget[], focused?: Widget, primary?: Widget): void {
    this.form.show([...widgets, ...this.headerButtons], focused, primary);
    this.invalidate();
  }

  protected invalidate(change: Change = 'still'): void {
    if (!this.untaken || CHANGES.indexOf(change) > CHANGES.indexOf(this.untaken))
      this.untaken = change;
  }

  /** Has its view draw the still layer, under the widgets. */
  protected abstract drawContent(painter: Painter, caps: KeyCaps): void;

  /** A pad has few shortcuts, so it is always told how to reach the buttons that arrows do not. */
  private get footerHints(): readonly KeyHint[] {
    const { keyHints: hints } = this;
    if (this.context.devices.keys.device !== 'pad' || hints.length === 0 || !this.form.focused)
      return hints;
    return [
      ...hints.filter(([keys]) => !keys.includes('next')),
      [['previous', 'next'], 'Other buttons'],
    ];
  }
}
