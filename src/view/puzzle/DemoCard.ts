import type { CommandOf } from '../../model/Game.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { capitalised } from '../text/english.ts';
import { COLOUR, FONT, RADIUS, SPACE } from '../theme.ts';
import { PLAY } from './layout.ts';
import { Mark } from './Mark.ts';
import type { PieceLook } from './PieceLook.ts';
import type { PuzzleView } from './PuzzleView.ts';

/** The card of a piece's demonstration: its name, its tiny board and its caption. */
export class DemoCard<G extends PuzzleGame> {
  private static readonly BOARD = PLAY.message.part(12, 52, PLAY.message.width - 24, 196);

  constructor(
    private readonly view: PuzzleView<G>,
    private readonly accent: string,
  ) {
    view.moveTo(DemoCard.BOARD);
  }

  /** `move` is the one that is about to be made. */
  drawMoving(painter: Painter, game: G, move: CommandOf<G> | undefined, blend: number): void {
    painter.clipped(DemoCard.BOARD, undefined, () => {
      this.view.drawMoving(painter, game, blend);
      if (move !== undefined) this.view.drawMark?.(painter, game, move, Mark.PLAYED);
    });
  }

  /** Where several pieces take turns, they line the foot. */
  drawStill(painter: Painter, game: G, look: PieceLook, all: readonly PieceLook[]): void {
    const { message: card } = PLAY;
    painter.card(card);
    this.view.drawBoard?.(painter, game);
    painter.text(capitalised(look.name), card.at(SPACE.m, 28), {
      font: FONT.title,
      colour: this.accent,
    });
    painter.paragraph(
      look.demo.caption,
      card.at(SPACE.m, 272),
      card.width - 2 * SPACE.m,
      { font: FONT.small },
      20,
    );
    if (all.length < 2) return;
    all.forEach((one, index) => {
      const at = card.at(SPACE.m + 20 + 48 * index, card.height - 30);
      if (one === look)
        painter.box(
          Rect.around(at, 40, 40),
          { fill: COLOUR.raised, stroke: this.accent, width: 2 },
          RADIUS.control,
        );
      one.figure.draw(painter, at, 30);
    });
  }
}
