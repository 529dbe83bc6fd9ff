import { Failure } from '../../model/Failure.ts';
import { ready } from '../../model/Job.ts';
import type { MyBoard } from '../../storage/boards/MyBoards.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import type { ButtonOptions } from '../../view/widgets/Button.ts';
import { failureSentence, type PuzzleFrontend } from '../GameFrontend.ts';
import { EmptyPage } from '../menus/EmptyPage.ts';
import { type ListItem, ListScene } from '../menus/ListScene.ts';
import { sceneOf } from '../navigation.ts';
import type { SceneContext } from '../Scene.ts';
import { EditorScene } from './EditorScene.ts';

/** The boards that the player has made, and the way to make another. */
export class MyBoardsScene extends ListScene {
  private ids: readonly string[] = [];

  constructor(
    context: SceneContext,
    private readonly games: readonly PuzzleFrontend[],
  ) {
    super(context, ARCADE, 'My boards');
  }

  protected override get actions(): ButtonOptions[] {
    return (this.count > 0 ? this.editable : []).map((game) => {
      const { title: note, accent } = game.text;
      return { face: 'New', note, accent, onPress: () => this.create(game) };
    });
  }

  protected get count(): number {
    return this.ids.length;
  }

  protected override refresh(doomed?: number): void {
    this.ids = this.context.boards.ids();
    super.refresh(doomed);
  }

  protected createEmptyPage(): EmptyPage {
    return new EmptyPage(
      this.context,
      this.editable,
      ['No boards yet', 'Start one here, or choose Edit on any board that you are playing.'],
      { verb: 'Make a board for', open: (game) => this.create(game as PuzzleFrontend) },
    );
  }

  protected *itemsFrom(skip: number): Iterable<ListItem> {
    const { context } = this;
    for (const id of this.ids.slice(skip)) {
      const work = context.boards.read(id);
      if (work instanceof Failure)
        yield {
          info: ARCADE,
          title: id,
          detail: failureSentence(work, this.games),
          isLoss: true,
          buttons: [],
        };
      if (!work || work instanceof Failure) continue;
      const { rules, board, title, isDraft } = work;
      const game = this.gameOf(work);
      const open = (): void =>
        context.request(
          sceneOf(context, game, ready(rules.ownSetup(board, 'file')), {
            title,
            isKept: true,
          }),
          (scene) => context.scenes.push(scene),
        );
      yield {
        info: game.text,
        title,
        detail: isDraft ? `${game.text.title}, work in progress` : game.text.title,
        picture: {
          key: board.join(),
          draw: (painter, area) =>
            game.createView(context.feedback).drawPreview(painter, area, { board }),
        },
        buttons: [
          { face: 'Play', isEnabled: () => rules.isBoard(board), onPress: open },
          {
            face: 'Edit',
            isEnabled: () => rules.blueprint !== undefined,
            onPress: () => this.edit(work),
          },
        ],
        discard: () => context.boards.discard(work),
      };
    }
  }

  private gameOf({ rules }: MyBoard): PuzzleFrontend {
    return this.games.find((game) => game.rules.name === rules.name) as PuzzleFrontend;
  }

  private get editable(): PuzzleFrontend[] {
    return this.games.filter(({ rules }) => rules.blueprint);
  }

  private create({ rules }: PuzzleFrontend): void {
    this.edit(this.context.boards.create(rules, rules.blueprint?.blank ?? []));
  }

  private edit(work: MyBoard): void {
    this.context.scenes.push(new EditorScene(this.context, this.gameOf(work), work));
  }
}
