import type { Point } from '../../model/Point.ts';
import { ARCADE } from '../../view/arcadeInfo.ts';
import { ICON } from '../../view/icons.ts';
import { LauncherView } from '../../view/menus/LauncherView.ts';
import type { Painter } from '../../view/Painter.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import { MyBoardsScene } from '../editor/MyBoardsScene.ts';
import { isPuzzle, type GameFrontend, type MenuEntry } from '../GameFrontend.ts';
import { Importer } from '../Importer.ts';
import { MidnightWatch } from '../MidnightWatch.ts';
import { OptionsScene } from '../OptionsScene.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { NextStep } from './NextStep.ts';
import { RecordsScene } from './RecordsScene.ts';
import { SavesScene } from './SavesScene.ts';
import { SettingsScene } from './SettingsScene.ts';

/** The home screen: one obvious next step, a card for each game, and the way to the other pages. */
export class LauncherScene extends Scene {
  private view = new LauncherView([]);
  private next: NextStep | undefined;
  private readonly midnight = new MidnightWatch(() => this.context.now());
  private widgets: readonly Widget[] = [];

  constructor(
    context: SceneContext,
    private readonly games: readonly GameFrontend[],
  ) {
    super(context, ARCADE, '', true);
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.arrange();
  }

  /** Today's puzzles change at midnight. */
  override tick(): void {
    if (this.midnight.tick()) this.arrange();
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [...KeyCaps.MOVE_AND_CHOOSE, [['fullscreen'], 'Full screen']];
  }

  protected override get heading(): string {
    return '';
  }

  protected drawContent(painter: Painter): void {
    if (this.next) this.view.drawBanner(painter, this.next.banner);
    this.games.forEach((game, index) =>
      this.view.drawCard(painter, index, game.text, game.createView(this.context.feedback)),
    );
  }

  /** The focus stays where it was, so that coming back from a page leads on from there. */
  private arrange(): void {
    const { context, games } = this;
    const menus = games.map((game) => this.menuOf(game));
    const view = (this.view = new LauncherView(menus.map(({ length }) => length)));
    const next = (this.next = new NextStep(context, games, () => this.arrange()));
    const links: ButtonOptions[] = [
      { face: 'Records', onPress: () => context.scenes.push(new RecordsScene(context, games)) },
      { face: 'Saved games', onPress: () => context.scenes.push(new SavesScene(context, games)) },
      {
        face: 'My boards',
        onPress: () => context.scenes.push(new MyBoardsScene(context, games.filter(isPuzzle))),
      },
      {
        face: 'Paste a code',
        shortcut: 'paste',
        onPress: () =>
          new Importer(context, games).openText(context.clipboard.get(), 'the clipboard'),
      },
      { face: 'Settings', onPress: () => context.scenes.push(new SettingsScene(context)) },
    ];
    const focus = this.widgets.findIndex((widget) => widget === this.form.focused);
    this.widgets = [
      new Button(view.bannerButton, {
        ...next.button,
        accent: next.banner.info.accent,
        isPrimary: true,
        showsEnter: true,
      }),
      ...games.flatMap((game, card) => this.rowsFor(menus[card] ?? [], card, game.text.accent)),
      ...links.map((link, index) => new Button(view.links.column(index, links.length, 14), link)),
    ];
    this.show(this.widgets, this.widgets[Math.max(0, focus)]);
  }

  private menuOf(game: GameFrontend): MenuEntry[] {
    const { context } = this;
    const open = (): void => context.scenes.push(new OptionsScene(context, game));
    return [
      ...(game.menu?.(context) ?? []),
      { icon: ICON.play, label: 'Free play', detail: game.text.freePlay, open },
    ];
  }

  private rowsFor(entries: readonly MenuEntry[], card: number, accent: string): Widget[] {
    const { view } = this;
    return entries.flatMap((entry, index) => {
      const [main, aside] = view.split(view.row(card, index), entry.aside !== undefined);
      const draw = (painter: Painter): void => view.drawRow(painter, main, entry, accent);
      const button = new PictureButton(main, { accent, draw, onPress: entry.open });
      return entry.aside ? [button, new Button(aside, { ...entry.aside, accent })] : button;
    });
  }
}
