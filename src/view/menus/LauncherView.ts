import type { Rect } from '../../model/Rect.ts';
import { ARCADE } from '../arcadeInfo.ts';
import type { GameInfo } from '../GameText.ts';
import type { GameView } from '../GameView.ts';
import { LOGO } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';

export interface GameCard {
  readonly info: GameInfo;
  readonly view: GameView;
  readonly best: string;
}

/** The home screen's banner, and a card for each game. */
export class LauncherView {
  readonly links = REGION.page.part(
    0,
    REGION.page.height - CONTROL_HEIGHT,
    REGION.page.width,
    CONTROL_HEIGHT,
  );

  constructor(private readonly count: number) {}

  buttons(index: number): Rect {
    const inside = this.card(index).grown(-SPACE.m);
    return inside.part(0, inside.height - CONTROL_HEIGHT, inside.width, CONTROL_HEIGHT);
  }

  draw(painter: Painter, cards: readonly GameCard[]): void {
    const at = REGION.page.at(REGION.page.width / 2, 22);
    const width = painter.text('ARCADE', at.shifted(40, 0), { font: FONT.banner, align: 'center' });
    LOGO.draw(painter, at.shifted(-width / 2 - 8, 0), 64);
    painter.text(ARCADE.blurb, at.shifted(0, 54), { colour: COLOUR.muted, align: 'center' });
    cards.forEach((card, index) => this.drawCard(painter, this.card(index), card));
  }

  private card(index: number): Rect {
    return REGION.page.part(0, 112, REGION.page.width, 456).column(index, this.count, SPACE.m);
  }

  private drawCard(painter: Painter, card: Rect, { info, view, best }: GameCard): void {
    const width = card.width - 2 * SPACE.m;
    const preview = card.part(SPACE.m, SPACE.m, width, 208);
    const [heading, body] = this.count > 3 ? [FONT.title, FONT.small] : [FONT.heading, FONT.body];
    painter.card(card);
    painter.sprite(`card ${info.title}`, '', preview, (sprite) =>
      view.drawPreview(sprite, preview),
    );
    painter.text(info.title, card.at(SPACE.m, 254), {
      font: heading,
      colour: info.accent,
      maxWidth: width,
    });
    painter.paragraph(info.blurb, card.at(SPACE.m, 288), width, { font: body });
    painter.fill(card.part(SPACE.m, 340, width, 1), COLOUR.line);
    painter.label('Best', card.at(SPACE.m, 367));
    painter.text(best, card.at(SPACE.m + width, 367), {
      font: FONT.small,
      align: 'right',
      maxWidth: width - 44,
    });
  }
}
