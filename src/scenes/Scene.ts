import type { Input } from '../input/Input.ts';
import type { Point } from '../model/Point.ts';
import { ICON } from '../view/icons.ts';
import type { Identity } from '../view/Identity.ts';
import type { Painter } from '../view/Painter.ts';
import { COLOUR, FONT, REGION, SPACE } from '../view/theme.ts';
import { Button, type ButtonOptions } from '../view/widgets/Button.ts';
import { Form } from '../view/widgets/Form.ts';
import { KeyCaps, type KeyHint } from '../view/widgets/KeyCaps.ts';
import type { Widget } from '../view/widgets/Widget.ts';
import type { SceneContext, Screen } from './SceneContext.ts';

/** What every screen has: a header with the way back, sound and help, its widgets, and its keys. */
export abstract class Scene implements Screen {
  protected static readonly MENU_KEYS: readonly KeyHint[] = [
    [['up', 'down'], 'Move'],
    [['left', 'right'], 'Change'],
    [['confirm'], 'Choose'],
  ];

  protected readonly form = new Form();
  private readonly header: readonly Widget[];
  private hasChanged = true;

  constructor(
    protected readonly context: SceneContext,
    readonly identity: Identity,
    private readonly subtitle = '',
    isHome = false,
  ) {
    const { header } = REGION;
    const button = (x: number, width: number, options: ButtonOptions): Button =>
      new Button(header.part(x, 0, width, header.height), { ...options, isOffArrows: true });
    this.header = [
      button(0, 116, {
        face: () => this.backLabel,
        // One Escape too many on the way home should not end the program.
        shortcut: isHome ? 'quit' : 'back',
        onPress: () => this.goBack(),
      }),
      button(796, 72, {
        face: () => (context.storage.settings.current.sound ? ICON.sound : ICON.muted),
        shortcut: 'mute',
        onPress: () => context.toggleSound(),
      }),
      button(876, 100, { face: 'Help', shortcut: 'help', onPress: () => context.showHelp() }),
    ];
  }

  get isMoving(): boolean {
    return false;
  }

  enter(pointer: Point | undefined): void {
    this.form.pointAt(pointer);
  }

  leave(): void {
    // Most screens have nothing to put away.
  }

  handle(input: Input): void {
    if (this.form.handle(input)) this.invalidate();
  }

  tick(): void {
    // Most screens do not change with time.
  }

  takeChange(): boolean {
    const { hasChanged } = this;
    this.hasChanged = false;
    return hasChanged;
  }

  drawStill(painter: Painter): void {
    this.drawTitle(painter);
    this.drawContent(painter);
    const caps = new KeyCaps(painter, this.context.keys);
    this.form.draw(painter, this.identity.accent, caps);
    caps.drawHints(this.keyHints, REGION.footer.centre);
  }

  drawMoving(_painter: Painter, _blend: number): void {
    // Most screens are wholly still.
  }

  protected get keyHints(): readonly KeyHint[] {
    return Scene.MENU_KEYS;
  }

  protected get heading(): string {
    return this.identity.title;
  }

  protected get backLabel(): string {
    return this.context.canGoBack ? 'Back' : 'Quit';
  }

  protected goBack(): void {
    this.context.back();
  }

  /** Sets the screen's widgets. Enter presses `primary` when the focused widget has no use for it. */
  protected show(widgets: readonly Widget[], focused?: Widget, primary?: Widget): void {
    this.form.show([...widgets, ...this.header], focused, primary);
    this.invalidate();
  }

  protected invalidate(): void {
    this.hasChanged = true;
  }

  protected drawTitle(painter: Painter): void {
    const { accent } = this.identity;
    const at = REGION.header.at(116 + SPACE.m, REGION.header.height / 2);
    const width = painter.text(this.heading, at, { font: FONT.title, colour: accent });
    painter.text(this.subtitle, at.shifted(width + 12, 0), {
      font: FONT.title,
      colour: COLOUR.muted,
    });
  }

  /** Draws the still layer, under the widgets. */
  protected abstract drawContent(painter: Painter): void;
}
