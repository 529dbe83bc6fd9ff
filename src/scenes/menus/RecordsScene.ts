import type { Job } from '../../model/Job.ts';
import type { RecordBook } from '../../model/RecordBook.ts';
import { ARCADE } from '../../view/arcadeIdentity.ts';
import type { Painter } from '../../view/Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import { drawEmptyCard, drawLabel } from '../../view/widgets/parts.ts';
import type { Cabinet } from '../Cabinet.ts';
import { Draft } from '../Draft.ts';
import type { SceneContext } from '../SceneContext.ts';
import { ReplayScene } from '../ReplayScene.ts';
import { Scene } from '../Scene.ts';

const TABLE = REGION.page.part(0, 60, REGION.page.width, REGION.page.height - 60);
/** Each column's heading, and the x of its right edge. */
const COLUMNS = [
  ['Played', 330],
  ['Won', 420],
  ['Best', 540],
  ['Streak', 640],
  ['Daily streak', 780],
  ['Assisted wins', 952],
] as const;
/** Enough for every category of the maze, which has the most. */
const MAX_ROWS = 23;

/** The records of one game at a time, a row for each difficulty. */
export class RecordsScene extends Scene {
  private readonly choice: Draft<{ cabinet: Cabinet }>;

  constructor(context: SceneContext, cabinets: readonly Cabinet[]) {
    super(context, ARCADE, 'Records');
    this.choice = new Draft({ cabinet: cabinets[0] as Cabinet });
    const tabs = new Choice(REGION.page.part(0, 0, 616, CONTROL_HEIGHT), {
      caption: '',
      values: cabinets,
      name: ({ identity }) => identity.title,
      value: this.choice.bind('cabinet'),
    });
    const watch = new Button(REGION.page.part(716, 0, 260, CONTROL_HEIGHT), {
      face: 'Watch the last game',
      shortcut: 'watch',
      isEnabled: () => context.storage.hasReplay(this.choice.current.cabinet.rules.name),
      onPress: () => context.work(this.watch()),
    });
    this.show([tabs, watch], tabs);
  }

  protected drawContent(painter: Painter): void {
    const { cabinet } = this.choice.current;
    const book = this.context.storage.records.book(cabinet.rules.name);
    if (book.categories.length === 0) {
      drawEmptyCard(
        painter,
        TABLE,
        'No records yet',
        `Finish a game of ${cabinet.identity.title} and it will be counted here.`,
      );
      return;
    }
    painter.card(TABLE);
    drawLabel(painter, 'Difficulty', TABLE.at(SPACE.l, 28));
    for (const [heading, x] of COLUMNS) drawLabel(painter, heading, TABLE.at(x, 28), 'right');
    this.drawRows(painter, cabinet, book);
  }

  private drawRows(painter: Painter, cabinet: Cabinet, book: RecordBook): void {
    const categories = book.categories.slice(0, MAX_ROWS);
    const height = Math.min(CONTROL_HEIGHT, Math.floor((TABLE.height - 60) / categories.length));
    categories.forEach((category, index) => {
      const row = TABLE.part(0, 48 + index * height, TABLE.width, height);
      const { played, won, best, streak, dailyStreak, assistedWon, assistedPlayed } =
        book.tally(category);
      const figures = [
        played,
        won,
        best === undefined ? '–' : cabinet.describeMerit(best),
        streak,
        dailyStreak || '–',
        assistedPlayed ? `${assistedWon} of ${assistedPlayed}` : '–',
      ];
      painter.fill(row.part(SPACE.l, 0, row.width - 2 * SPACE.l, 1), COLOUR.line);
      painter.text(cabinet.describeCategory(category), row.at(SPACE.l, height / 2), {
        font: FONT.button,
        colour: cabinet.identity.accent,
        maxWidth: 230,
      });
      COLUMNS.forEach(([, x], column) =>
        painter.text(String(figures[column]), row.at(x, height / 2), {
          align: 'right',
          maxWidth: 110,
        }),
      );
    });
  }

  private *watch(): Job<void> {
    const { cabinet } = this.choice.current;
    const played = yield* this.context.storage.latestReplay(cabinet.rules.name);
    if (played) this.context.push(new ReplayScene(this.context, cabinet, played));
  }
}
