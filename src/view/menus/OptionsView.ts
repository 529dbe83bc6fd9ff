import type { Rect } from '../../model/Rect.ts';
import type { GameInfo } from '../GameText.ts';
import type { GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';

/** The card on which a game's options are chosen, beside a picture of the game. */
export class OptionsView {
  private readonly card = REGION.page.part(0, 64, REGION.page.width, 496);
  private readonly form = this.card.part(504, SPACE.l, 448, 448);
  readonly buttons = this.form.part(0, this.form.height - 52, this.form.width, 52);

  field(index: number): Rect {
    return this.form.part(0, 136 + index * 60, this.form.width, CONTROL_HEIGHT);
  }

  draw(
    painter: Painter,
    info: GameInfo,
    view: GameView,
    { problem, tip }: Record<'problem' | 'tip', string | undefined>,
  ): void {
    const { card, form } = this;
    const preview = card.part(SPACE.l, SPACE.l, 448, 448);
    const style = { font: FONT.small, colour: problem ? COLOUR.bad : COLOUR.muted };
    painter.card(card);
    painter.sprite('preview', info.title, preview, (sprite) => view.drawPreview(sprite, preview));
    painter.text(info.title, form.at(0, 24), { font: FONT.figure, colour: info.accent });
    painter.paragraph(info.blurb, form.at(0, 68), form.width);
    painter.paragraph(problem ?? tip ?? '', form.at(0, 340), form.width, style, 20);
  }
}
