import { ARCADE } from '../../view/arcadeInfo.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import type { SceneContext } from '../Scene.ts';
import { EmptyPage } from './EmptyPage.ts';
import { ListScene, type ListItem } from './ListScene.ts';

/** Every unfinished game, to continue or to discard. */
export class SavesScene extends ListScene {
  constructor(
    context: SceneContext,
    private readonly games: readonly GameFrontend[],
  ) {
    super(context, ARCADE, 'Saved games');
  }

  protected get count(): number {
    return this.context.storage.saves.count;
  }

  protected createEmptyPage(): EmptyPage {
    return new EmptyPage(this.context, this.games, [
      'No unfinished games',
      'Leave a game at any point and it will wait here.',
    ]);
  }

  protected *itemsFrom(skip: number): Iterable<ListItem> {
    const { context } = this;
    const { saves } = context.storage;
    for (const save of saves.list(undefined, skip)) {
      const game = this.games.find(({ rules }) => rules.name === save.game) as GameFrontend;
      const { text } = game;
      const resume = (): void =>
        context.jobs.add(new GameStarter(context, game).resume(save), (scene) =>
          scene ? context.scenes.replace(scene) : this.refresh(),
        );
      yield {
        info: text,
        title: text.title,
        detail: text.describe(save.setup, save.position),
        at: save.savedAt,
        picture: {
          key: save.id,
          draw: (painter, area) =>
            game.createView(context.feedback).drawPreview(painter, area, save.setup),
        },
        buttons: [{ face: 'Continue', onPress: resume }],
        discard: () => saves.discard(save),
      };
    }
  }
}
