import type { Rect } from '../../model/Rect.ts';
import type { Figure } from '../Figure.ts';
import type { GameInfo } from '../GameText.ts';
import type { GameView } from '../GameView.ts';
import { ICON, LOGO } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION } from '../theme.ts';

/** One way to play a game, as a row of its card. */
export interface MenuRow {
  readonly icon: Figure;
  readonly label: string;
  readonly detail: string;
  readonly isDone?: boolean;
  /** From 0 to 1. */
  readonly progress?: number;
}

/** The one thing that the home screen offers first. */
export interface Banner {
  readonly info: GameInfo;
  readonly heading: string;
  readonly detail: string;
  readonly drawPicture: (painter: Painter, area: Rect) => void;
}

/** The home screen: what to play next, and under it a card for each game. */
export class LauncherView {
  private static readonly ROW_PITCH = 58;

  readonly links = REGION.page.part(
    0,
    REGION.page.height - CONTROL_HEIGHT,
    REGION.page.width,
    CONTROL_HEIGHT,
  );
  private readonly banner = REGION.page.part(0, 0, REGION.page.width, 96);
  readonly bannerButton = this.banner.part(740, 22, 214, 52);

  /** `rows` is how many rows each card has. Its picture takes the room that they leave. */
  constructor(private readonly rows: readonly number[]) {}

  row(card: number, index: number): Rect {
    const { ROW_PITCH } = LauncherView;
    const inside = this.card(card).grown(-12);
    return inside.part(
      0,
      inside.height + 6 - ((this.rows[card] ?? 0) - index) * ROW_PITCH,
      inside.width,
      ROW_PITCH - 6,
    );
  }

  /** A row's main button, and the small one at its end. A narrow card has room for only a sliver of that. */
  split(row: Rect, hasAside: boolean): [Rect, Rect] {
    const width = this.rows.length > 3 ? 26 : 46;
    return [
      hasAside ? row.part(0, 0, row.width - width - 6, row.height) : row,
      row.part(row.width - width, 0, width, row.height),
    ];
  }

  drawBanner(painter: Painter, { info, heading, detail, drawPicture }: Banner): void {
    const { banner } = this;
    const title = REGION.header.centre;
    const width = painter.text('ARCADE', title.shifted(22, 0), {
      font: FONT.heading,
      align: 'center',
    });
    const picture = banner.part(10, 10, 76, 76);
    LOGO.draw(painter, title.shifted(-width / 2 - 4, 0), 34);
    painter.card(banner, info.accent);
    painter.cached(`banner ${info.title} ${detail}`, picture, (inner) =>
      drawPicture(inner, picture),
    );
    painter.text(heading, banner.at(104, 34), {
      font: FONT.heading,
      colour: info.accent,
      maxWidth: 620,
    });
    painter.text(detail, banner.at(104, 66), { maxWidth: 620 });
  }

  drawCard(painter: Painter, index: number, info: GameInfo, view: GameView): void {
    const card = this.card(index);
    const preview = card.part(12, 12, card.width - 24, this.row(index, 0).top - card.top - 68);
    const font = this.rows.length > 3 ? FONT.title : FONT.heading;
    painter.card(card);
    painter.cached(`card ${info.title}`, preview, (inner) => view.drawPreview(inner, preview));
    painter.text(info.title, preview.at(4, preview.height + 29), {
      font,
      colour: info.accent,
      maxWidth: preview.width,
    });
  }

  drawRow(
    painter: Painter,
    row: Rect,
    { icon, label, detail, isDone, progress }: MenuRow,
    accent: string,
  ): void {
    const maxWidth = row.width - 56;
    icon.draw(painter, row.at(24, row.height / 2), 22, accent);
    painter.text(label, row.at(46, 17), { font: FONT.button, maxWidth });
    painter.text(detail, row.at(46, 37), { font: FONT.small, colour: COLOUR.muted, maxWidth });
    if (isDone) {
      painter.disc(row.at(row.width - 20, 18), 10, { fill: accent });
      ICON.tick.draw(painter, row.at(row.width - 20, 18), 15, COLOUR.ink);
    } else if (progress !== undefined) {
      const bar = row.part(row.width * 0.62, 14, row.width * 0.38 - 12, 6);
      painter.box(bar, { fill: COLOUR.outline }, 3);
      if (progress > 0)
        painter.box(bar.part(0, 0, Math.max(6, bar.width * progress), 6), { fill: accent }, 3);
    }
  }

  private card(index: number): Rect {
    return REGION.page.part(0, 110, REGION.page.width, 468).column(index, this.rows.length, 14);
  }
}
