import { Failure } from '../../model/Failure.ts';
import { ready } from '../../model/Job.ts';
import type { Level } from '../../model/puzzle/campaign/Level.ts';
import { isBoard } from '../../model/puzzle/packs/Pack.ts';
import { MAX_TITLE, shortened } from '../../model/text.ts';
import type { MyBoard } from '../../storage/boards/MyBoards.ts';
import type { MyPack } from '../../storage/boards/MyPacks.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import { counted } from '../../view/text/english.ts';
import type { ButtonOptions } from '../../view/widgets/Button.ts';
import { failureSentence, type PuzzleFrontend } from '../GameFrontend.ts';
import { EmptyPage } from '../menus/EmptyPage.ts';
import { type ListItem, ListScene } from '../menus/ListScene.ts';
import { go, sceneOf } from '../navigation.ts';
import type { SceneContext } from '../Scene.ts';
import { EditorScene } from './EditorScene.ts';
import { OpenBoard } from './OpenBoard.ts';

/** The boards that the player has made, and the way to make another. */
export class MyBoardsScene extends ListScene {
  override readonly opensPastes = true;
  /** The packs come first, each with the boards that it has had to leave out. */
  private packRows: readonly ListItem[] = [];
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
    return this.packRows.length + this.ids.length;
  }

  protected override refresh(doomed?: number): void {
    const {
      boards,
      storage: { packs },
    } = this.context;
    packs.refresh();
    this.packRows = packs.all.flatMap((pack) => this.rowsOf(pack));
    this.ids = boards.ids().filter((id) => !packs.has(id));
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
    yield* this.packRows.slice(skip);
    for (const id of this.ids.slice(Math.max(0, skip - this.packRows.length))) {
      const work = context.storage.packs.failureOf(id) ?? context.boards.read(id);
      if (work instanceof Failure) yield this.faultRow(id, work);
      if (!work || work instanceof Failure) continue;
      const { rules, board, title, isDraft } = work;
      const game = this.gameOf(work);
      const open = (): void =>
        context.request(
          sceneOf(context, game, ready(rules.ownSetup(board, 'file')), {
            title: shortened(title, MAX_TITLE),
            isKept: true,
          }),
          (scene) => context.scenes.push(scene),
        );
      yield {
        info: game.text,
        title,
        detail: isDraft ? `${game.text.title}, work in progress` : game.text.title,
        picture: this.pictureOf(game, board),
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

  private rowsOf(pack: MyPack): ListItem[] {
    const { context } = this;
    const { region, levels, entries } = pack;
    const game = this.gameOf(pack);
    const title = game.text.words.regionOf({ regionTitle: pack.title });
    const onPress = (): void => go(context, game, { page: 'campaign', flags: { region } });
    const edit: ButtonOptions = {
      face: 'Edit',
      isEnabled: () => pack.rules.blueprint !== undefined && levels.length > 0,
      onPress: () => this.edit(OpenBoard.of(context.boards, pack.rules, levels[0] as Level)),
    };
    const row: ListItem = {
      info: game.text,
      title,
      detail: `${game.text.title}, a pack of ${counted(levels.length, 'level')}`,
      picture: this.pictureOf(game, levels[0]?.board ?? []),
      buttons: [{ face: 'Play', onPress }, edit],
      discard: () => context.storage.packs.remove(pack),
    };
    const faults = entries.flatMap((entry, index) =>
      isBoard(entry) ? [] : this.faultRow(`${title}, board ${index + 1}`, entry.failure),
    );
    return [row, ...faults];
  }

  private faultRow(title: string, failure: Failure): ListItem {
    const detail = failureSentence(failure, this.games);
    return { info: ARCADE, title, detail, isLoss: true, buttons: [] };
  }

  private pictureOf(
    game: PuzzleFrontend,
    board: readonly string[],
  ): NonNullable<ListItem['picture']> {
    return {
      key: board.join(),
      draw: (painter, area) =>
        game.createView(this.context.feedback).drawPreview(painter, area, { board }),
    };
  }

  private gameOf({ rules }: MyBoard | MyPack): PuzzleFrontend {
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
