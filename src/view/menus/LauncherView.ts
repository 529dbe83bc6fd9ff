import type { Rect } from '../../model/Rect.ts';
import type { GameInfo } from '../text/GameText.ts';
import type { GameView } from '../GameView.ts';
import { LOGO } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, REGION } from '../theme.ts';

/** The one thing that the home screen offers first. */
export interface Banner {
  readonly info: GameInfo;
  readonly heading: string;
  readonly detail: string;
  readonly drawPicture: (painter: Painter, area: Rect) => void;
}

/** The home screen: what to play next, and under it a card for each game. */
export class LauncherView {
  private static readonly OFFER_PITCH = 76;

  readonly more = REGION.header.part(664, 0, 112, REGION.header.height);
  private readonly banner = REGION.page.part(0, 0, REGION.page.width, 96);
  readonly bannerButton = this.banner.part(740, 22, 214, 52);

  /** `offers` is how many lie under each game's card, which takes the room that they leave. */
  constructor(private readonly offers: readonly number[]) {}

  card(game: number): Rect {
    const height = 526 - LauncherView.OFFER_PITCH * (this.offers[game] ?? 0);
    return REGION.page.part(0, 110, REGION.page.width, height).column(game, this.offers.length, 14);
  }

  offer(game: number, index: number): Rect {
    const card = this.card(game);
    return card.part(0, card.height + 12 + index * LauncherView.OFFER_PITCH, card.width, 64);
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

  drawCard(painter: Painter, card: Rect, info: GameInfo, view: GameView): void {
    const preview = card.part(12, 12, card.width - 24, card.height - 124);
    const font = this.offers.length > 3 ? FONT.title : FONT.heading;
    const at = preview.at(4, preview.height + 30);
    painter.cached(`card ${info.title}`, preview, (inner) => view.drawPreview(inner, preview));
    painter.text(info.title, at, { font, colour: info.accent, maxWidth: preview.width });
    painter.paragraph(
      info.blurb,
      at.shifted(0, 32),
      preview.width - 8,
      { font: FONT.small, colour: COLOUR.muted },
      20,
    );
  }
}
