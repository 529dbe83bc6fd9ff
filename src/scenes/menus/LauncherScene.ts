import type { Point } from '../../model/Point.ts';
import { ARCADE } from '../../view/arcadeInfo.ts';
import { LauncherView, type GameCard } from '../../view/menus/LauncherView.ts';
import type { Painter } from '../../view/Painter.ts';
import { SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { GameStarter } from '../GameStarter.ts';
import type { GameUi } from '../GameUi.ts';
import { OptionsScene } from '../OptionsScene.ts';
import { Scene } from '../Scene.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { RecordsScene } from './RecordsScene.ts';
import { SavesScene } from './SavesScene.ts';
import { SettingsScene } from './SettingsScene.ts';

/** The home screen: a card for each game, and the way to records, saved games and settings. */
export class LauncherScene extends Scene {
  private readonly view: LauncherView;
  private cards: readonly GameCard[] = [];
  /** Where the focus goes on coming back: the first button of a card, or a link after those. */
  private lastUsed = 0;

  constructor(
    context: SceneContext,
    private readonly games: readonly GameUi[],
  ) {
    super(context, ARCADE, '', true);
    this.view = new LauncherView(games.length);
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.arrange();
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [...KeyCaps.MOVE_AND_CHOOSE, [['fullscreen'], 'Full screen']];
  }

  protected override get heading(): string {
    return '';
  }

  protected drawContent(painter: Painter): void {
    this.view.draw(painter, this.cards);
  }

  private arrange(): void {
    const { context, games } = this;
    this.cards = games.map((game) => ({
      info: game.text,
      view: game.createView(context),
      best: this.bestOf(game),
    }));
    const pages: [string, () => Screen][] = [
      ['Records', () => new RecordsScene(context, games)],
      ['Saved games', () => new SavesScene(context, games)],
      ['Settings', () => new SettingsScene(context)],
    ];
    const groups = [
      ...games.map((game, index) => this.buttonsFor(game, index)),
      ...pages.map(([face, open], index) => [
        new Button(this.view.links.column(index, pages.length, SPACE.m), {
          face,
          onPress: () => this.visit(games.length + index, open()),
        }),
      ]),
    ];
    this.show(groups.flat(), groups[this.lastUsed]?.[0]);
  }

  private bestOf({ rules, text }: GameUi): string {
    const { best, isEmpty } = this.context.storage.records.book(rules.name);
    if (best) return `${text.merit(best.merit)} (${text.category(best).toLowerCase()})`;
    return isEmpty ? 'No win yet' : 'No unassisted win yet';
  }

  private buttonsFor(game: GameUi, index: number): Button[] {
    const { context } = this;
    const row = this.view.buttons(index);
    const [save] = context.storage.saves.list(game.rules.name);
    const { accent } = game.text;
    const play = new Button(save ? row.column(1, 2, 12) : row, {
      face: save ? 'New game' : 'Play',
      accent,
      isPrimary: !save,
      onPress: () => this.visit(index, OptionsScene.of(context, game)),
    });
    if (!save) return [play];
    const onPress = (): void =>
      context.run(new GameStarter(context, game).resume(save), (screen) =>
        this.visit(index, screen),
      );
    return [
      new Button(row.column(0, 2, 12), { face: 'Continue', accent, isPrimary: true, onPress }),
      play,
    ];
  }

  private visit(from: number, screen: Screen | undefined): void {
    this.lastUsed = from;
    if (screen) this.context.push(screen);
    else this.arrange();
  }
}
