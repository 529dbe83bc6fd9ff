import { ARCADE } from '../../view/arcadeInfo.ts';
import { RecordsView } from '../../view/menus/RecordsView.ts';
import type { Painter } from '../../view/Painter.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import type { GameUi } from '../GameUi.ts';
import { ReplayScene } from '../ReplayScene.ts';
import { Scene } from '../Scene.ts';
import type { SceneContext } from '../SceneContext.ts';

/** The records of one game at a time, a row for each difficulty. */
export class RecordsScene extends Scene {
  private readonly view = new RecordsView();
  private game: GameUi;

  constructor(context: SceneContext, games: readonly GameUi[]) {
    super(context, ARCADE, 'Records');
    this.game = games[0] as GameUi;
    const watchable = new Set(games.filter(({ rules }) => context.storage.hasReplay(rules.name)));
    const tabs = new Choice(this.view.tabs, {
      caption: '',
      values: games,
      name: ({ text }) => text.title,
      value: { get: () => this.game, set: (game) => (this.game = game) },
    });
    const watch = new Button(this.view.watch, {
      face: 'Watch the last game',
      shortcut: 'watch',
      isEnabled: () => watchable.has(this.game),
      onPress: () =>
        context.run(context.storage.latestReplay(this.game.rules.name), (playthrough) => {
          if (playthrough) context.push(new ReplayScene(context, this.game, playthrough));
          else watchable.delete(this.game);
        }),
    });
    this.show([tabs, watch], tabs);
  }

  protected drawContent(painter: Painter): void {
    const { rules, text } = this.game;
    this.view.draw(painter, text, this.context.storage.records.book(rules.name).tallies);
  }
}
