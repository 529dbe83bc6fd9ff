import type { Point } from '../../model/Point.ts';
import { ARCADE } from '../../view/arcadeInfo.ts';
import type { RecordsSummary } from '../../view/GameText.ts';
import { ICON } from '../../view/icons.ts';
import { RecordsView } from '../../view/menus/RecordsView.ts';
import type { Painter } from '../../view/Painter.ts';
import { SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { EmptyPage } from './EmptyPage.ts';
import { HistoryScene } from './HistoryScene.ts';

/** The records of one game at a time. It opens on the game that was played last. */
export class RecordsScene extends Scene {
  private readonly view = new RecordsView();
  private game: GameFrontend;
  private summary: RecordsSummary | undefined;
  private empty: EmptyPage | undefined;
  private firstRow = 0;

  constructor(
    context: SceneContext,
    private readonly games: readonly GameFrontend[],
  ) {
    super(context, ARCADE, 'Records');
    const latest = context.storage.records.all.at(-1);
    this.game =
      games.find(({ rules }) => rules.name === latest?.game) ?? (games[0] as GameFrontend);
  }

  override enter(pointer: Point | undefined): void {
    this.turnTo(this.game);
    super.enter(pointer);
  }

  protected drawContent(painter: Painter): void {
    const { accent } = this.game.text;
    if (this.summary) this.view.draw(painter, this.summary, accent, this.firstRow);
    else this.empty?.draw(painter);
  }

  private turnTo(game: GameFrontend): void {
    const { context, view } = this;
    const book = context.storage.records.book(game.rules.name);
    this.game = game;
    this.firstRow = 0;
    this.summary = book.latest && game.text.records(book, context.now());
    this.empty = this.summary
      ? undefined
      : new EmptyPage(
          context,
          [game],
          ['No records yet', `Finish a game of ${game.text.title} and it will be counted here.`],
        );
    const rows = (this.summary?.table.length ?? 0) - 1;
    const tabs = new Choice(view.tabs, {
      caption: '',
      values: this.games,
      name: ({ text }) => text.title,
      value: { get: () => this.game, set: (chosen) => this.turnTo(chosen) },
    });
    const history = new Button(view.history, {
      face: 'History',
      shortcut: 'watch',
      isEnabled: () => book.latest !== undefined,
      onPress: () => context.scenes.push(new HistoryScene(context, game)),
    });
    const turners = ([-1, 1] as const).map((step) => {
      const first = (): number => this.firstRow + step * RecordsView.TABLE_ROWS;
      return new Button(view.more.column(Number(step > 0), 2, SPACE.s), {
        face: step < 0 ? ICON.up : ICON.down,
        shortcut: step < 0 ? 'pageUp' : 'pageDown',
        isEnabled: () => first() >= 0 && first() < rows,
        onPress: () => (this.firstRow = first()),
      });
    });
    this.show(
      [
        tabs,
        history,
        ...(this.empty?.buttons ?? []),
        ...(rows > RecordsView.TABLE_ROWS ? turners : []),
      ],
      tabs,
    );
  }
}
