import type { Result } from '../../model/Mode.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import { PastGames } from '../../storage/records/PastGames.ts';
import type { Save } from '../../storage/saves/SaveFormat.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import type { ButtonOptions } from '../../view/widgets/Button.ts';
import { type GameFrontend, isPuzzle } from '../GameFrontend.ts';
import { resume } from '../navigation.ts';
import { BoardTools } from '../puzzle/BoardTools.ts';
import type { SceneContext } from '../Scene.ts';
import { describeSave } from './describeSave.ts';
import { EmptyPage } from './EmptyPage.ts';
import { type ListItem, ListScene } from './ListScene.ts';

/** The player's games: the unfinished ones to continue, and after them the latest results to review. */
export class GamesScene extends ListScene {
  private results: readonly Result[] = [];
  /** The saves of levels, which the maps mark instead. */
  private unlisted: ReadonlySet<string> = new Set();

  constructor(
    context: SceneContext,
    private readonly games: readonly GameFrontend[],
  ) {
    super(context, ARCADE, 'Your games');
  }

  protected get count(): number {
    return this.unfinishedCount + this.results.length;
  }

  protected override refresh(doomed?: number): void {
    const levels = this.games
      .filter(isPuzzle)
      .flatMap(({ rules }) => [...this.context.storage.begunLevels(rules).values()]);
    this.unlisted = new Set(levels.map(({ id }) => id));
    this.results = this.games
      .flatMap(({ rules }) => this.context.storage.book(rules.name).results.slice(-PastGames.KEPT))
      .sort((a, b) => b.order - a.order);
    super.refresh(doomed);
  }

  protected createEmptyPage(): EmptyPage {
    return new EmptyPage(this.context, this.games, [
      'No games yet',
      'Your games are listed here. A level that you have only begun is marked on its map.',
    ]);
  }

  protected *itemsFrom(skip: number): Iterable<ListItem> {
    const { storage } = this.context;
    for (const save of storage.unfinished(undefined, skip, this.unlisted))
      yield this.unfinished(save);
    for (const result of this.results.slice(Math.max(0, skip - this.unfinishedCount)))
      yield this.finished(result);
  }

  private get unfinishedCount(): number {
    return this.context.storage.unfinishedCount - this.unlisted.size;
  }

  private unfinished(save: Save): ListItem {
    const { context } = this;
    const game = this.gameOf(save);
    return {
      info: game.text,
      title: game.text.title,
      detail: describeSave(game, save),
      at: save.savedAt,
      picture: {
        key: save.id,
        draw: (painter, area) =>
          game.createView(context.feedback).drawPreview(painter, area, save.setup),
      },
      buttons: [
        { face: 'Continue', onPress: () => resume(context, game, save, () => this.refresh()) },
      ],
      discard: () =>
        context.request(context.starter.resume(save), (inPlay) => {
          inPlay?.giveUp();
          this.refresh();
        }),
    };
  }

  private finished(result: Result): ListItem {
    const { storage, starter, request, clipboard } = this.context;
    const { text } = this.gameOf(result);
    const { at, stars, won, winner, assisted } = result;
    const isKept = storage.hasReplayOf(result);
    const button = (face: string, use: (inPlay: GameInPlay) => void): ButtonOptions => ({
      face,
      isPrimary: false,
      isEnabled: () => isKept,
      onPress: () =>
        request(starter.recall(result), (inPlay) => (inPlay ? use(inPlay) : this.refresh())),
    });
    const notes = [...(assisted ? ['with help'] : []), ...(isKept ? [] : ['no replay kept'])];
    return {
      info: text,
      title: text.outcome(result),
      detail: [`${text.title}: ${text.words.titleOf(result)}`, ...notes].join(', '),
      at,
      stars,
      isHelped: assisted,
      isLoss: !won && !winner,
      buttons: [
        button('Review', (inPlay) => this.review(this.gameOf(result), inPlay)),
        button('Export', ({ playthrough }) => {
          const path = storage.export(playthrough, result);
          if (this.context.window.offers.downloads)
            this.context.feedback.notify(`Exported: ${path}`);
          else clipboard.set(path, `Exported, and its path copied: ${path}`);
        }),
      ],
    };
  }

  private review(game: GameFrontend, inPlay: GameInPlay): void {
    const { context } = this;
    if (!isPuzzle(game)) context.scenes.push(game.createReplay(context, inPlay.playthrough));
    else {
      const puzzle = inPlay as GameInPlay<PuzzleGame>;
      new BoardTools(context, game, puzzle).review(() =>
        context.scenes.push(game.createScene(context, puzzle)),
      );
    }
  }

  private gameOf({ game }: Save | Result): GameFrontend {
    return this.games.find(({ rules }) => rules.name === game) as GameFrontend;
  }
}
