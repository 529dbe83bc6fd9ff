import type { Point } from '../../model/Point.ts';
import type { RecordsSummary } from '../../view/menus/charts.ts';
import { RecordsView } from '../../view/menus/RecordsView.ts';
import type { Painter } from '../../view/Painter.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { EmptyPage } from './EmptyPage.ts';

/** The records of one game at a time. It opens on the game that was played last. */
export class RecordsScene extends Scene {
  private readonly view = new RecordsView();
  private game: GameFrontend;
  private summary: RecordsSummary | undefined;
  private empty: EmptyPage | undefined;

  constructor(
    context: SceneContext,
    private readonly games: readonly GameFrontend[],
  ) {
    super(context, ARCADE, 'Records');
    const latest = context.storage.results.at(-1);
    this.game =
      games.find(({ rules }) => rules.name === latest?.game) ?? (games[0] as GameFrontend);
  }

  override enter(pointer: Point | undefined): void {
    this.turnTo(this.game);
    super.enter(pointer);
  }

  protected drawContent(painter: Painter): void {
    const { accent } = this.game.text;
    if (this.summary) this.view.draw(painter, this.summary, accent);
    else this.empty?.draw(painter);
  }

  private turnTo(game: GameFrontend): void {
    const { context, view } = this;
    const book = context.storage.book(game.rules.name);
    this.game = game;
    this.summary = book.latest && game.text.records(book, context.starter.progress(game.rules));
    this.empty = this.summary
      ? undefined
      : new EmptyPage(
          context,
          [game],
          ['No records yet', `Finish a game of ${game.text.title} and it will be counted here.`],
        );
    const tabs = new Choice(view.tabs, {
      caption: '',
      values: this.games,
      name: ({ text }) => text.title,
      value: { get: () => this.game, set: (chosen) => this.turnTo(chosen) },
    });
    this.show([tabs, ...(this.empty?.buttons ?? [])], tabs);
  }
}
