import type { Input } from '../input/Input.ts';
import type { FieldKind } from '../input/Typing.ts';
import type { Point } from '../model/Point.ts';
import { ICON } from '../view/icons.ts';
import type { GameInfo } from '../view/GameText.ts';
import { HeaderView } from '../view/menus/HeaderView.ts';
import type { Painter } from '../view/Painter.ts';
import { REGION } from '../view/theme.ts';
import { Button } from '../view/widgets/Button.ts';
import { Form } from '../view/widgets/Form.ts';
import { KeyCaps, type KeyHint } from '../view/widgets/KeyCaps.ts';
import type { Widget } from '../view/widgets/Widget.ts';
import { CHANGES, type Change, type SceneContext, type Screen } from './SceneContext.ts';

/** What every screen has: a header with the way back, sound and help, its widgets, and its keys. */
export abstract class Scene implements Screen {
  protected readonly form = new Form();
  private readonly header = new HeaderView();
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
    this.headerButtons = [
      new Button(back, {
        isOffArrows,
        face: () => this.backLabel,
        isHidden: () => this.backLabel === '',
        // One Escape too many on the way home should not end the program.
        shortcut: isHome ? 'quit' : 'back',
        onPress: () => this.goBack(),
      }),
      new Button(sound, {
        isOffArrows,
        face: () => (context.storage.settings.current.sound ? ICON.sound : ICON.muted),
        shortcut: 'mute',
        onPress: () => context.toggleSound(),
      }),
      new Button(help, {
        isOffArrows,
        face: 'Help',
        shortcut: 'help',
        onPress: () => context.showHelp(),
      }),
    ];
  }

  get isMoving(): boolean {
    return false;
  }

  get fieldKind(): FieldKind | undefined {
    return this.form.focused?.fieldKind;
  }

  enter(pointer: Point | undefined): void {
    this.form.pointAt(pointer);
  }

  leave(): void {
    // Most screens have nothing to put away.
  }

  handle(input: Input): void {
    const change = this.form.handle(input);
    if (change) this.invalidate(change);
  }

  tick(): void {
    // Most screens do not change with time.
  }

  takeChange(): Change | undefined {
    const change = this.untaken;
    this.untaken = undefined;
    return change;
  }

  drawStill(painter: Painter): void {
    const caps = new KeyCaps(painter, this.context.keys);
    this.header.draw(painter, this.heading, this.subtitle, this.info.accent, this.backLabel !== '');
    this.drawContent(painter, caps);
    this.form.draw(painter, this.info.accent, caps);
    caps.drawHints(this.footerHints, REGION.footer.centre);
  }

  drawMoving(_painter: Painter, _blend: number): void {
    // Most screens are wholly still.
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
    return this.context.below ? 'Back' : 'Quit';
  }

  protected goBack(): void {
    this.context.back();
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
    if (this.context.keys.device === 'keyboard' || hints.length === 0 || !this.form.focused)
      return hints;
    return [
      ...hints.filter(([keys]) => !keys.includes('next')),
      [['previous', 'next'], 'Other buttons'],
    ];
  }
}
