import type { Point } from '../../model/Point.ts';
import { LauncherView } from '../../view/menus/LauncherView.ts';
import { menuButton } from '../../view/menus/menuButton.ts';
import type { Painter } from '../../view/Painter.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { go } from '../navigation.ts';
import { OptionsScene } from '../OptionsScene.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { MidnightWatch } from '../services/MidnightWatch.ts';
import { MoreScene } from './MoreScene.ts';
import { NextStep } from './NextStep.ts';

/** The home screen: one obvious next step, a card for each game, and today's puzzles. */
export class LauncherScene extends Scene {
  override readonly opensPastes = true;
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
  }

  /** The focus stays where it was, so that coming back from a page leads on from there. */
  private arrange(): void {
    const { context, games } = this;
    const offers = games.map(({ rules }) =>
      context.starter.offers(rules).filter(({ isOnHome }) => isOnHome),
    );
    const view = (this.view = new LauncherView(offers.map(({ length }) => length)));
    const next = (this.next = new NextStep(context, games, () => this.arrange()));
    const focus = this.widgets.findIndex((widget) => widget === this.form.focused);
    this.widgets = [
      new Button(view.bannerButton, {
        ...next.button,
        accent: next.banner.info.accent,
        isPrimary: true,
        showsEnter: true,
      }),
      ...games.flatMap((game, column) => [
        new PictureButton(view.card(column), {
          accent: game.text.accent,
          draw: (painter, card) =>
            view.drawCard(painter, card, game.text, game.createView(context.feedback)),
          onPress: () => context.scenes.push(OptionsScene.frontPageOf(context, game)),
        }),
        ...(offers[column] ?? []).map((offer, row) =>
          menuButton(view.offer(column, row), game.text.words.offer(offer), game.text.accent, () =>
            go(context, game, offer),
          ),
        ),
      ]),
      new Button(view.more, {
        face: 'More',
        onPress: () => context.scenes.push(new MoreScene(context, games)),
      }),
    ];
    this.show(this.widgets, this.widgets[Math.max(0, focus)]);
  }
}
