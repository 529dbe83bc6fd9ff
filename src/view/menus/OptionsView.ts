import type { Rect } from '../../model/Rect.ts';
import type { GameInfo } from '../text/GameText.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';

/** A picture that is drawn again only when its `key` changes. */
export interface Sample {
  readonly key: string;
  readonly draw: (painter: Painter, area: Rect) => void;
}

/** The card on which any game's options are chosen, beside a picture of what they give. */
export class OptionsView {
  readonly buttons: Rect;
  readonly modes = REGION.page.part(0, 572, REGION.page.width, 64);
  readonly settings = REGION.header.part(664, 0, 112, REGION.header.height);

  private readonly card: Rect;
  private readonly form: Rect;

  /** With no row of modes under it, the card takes the whole page. */
  constructor(hasModes: boolean) {
    this.card = REGION.page.part(0, 0, REGION.page.width, hasModes ? 560 : REGION.page.height);
    this.form = this.card.part(488, SPACE.l, 464, this.card.height - 44);
    this.buttons = this.form.part(0, this.form.height - 52, this.form.width, 52);
  }

  /** A row for each field, but switches go two to a row. They come last. */
  places(areSwitches: readonly boolean[]): Rect[] {
    const rows = areSwitches.filter((isSwitch) => !isSwitch).length;
    const [top, pitch] = areSwitches.length > 4 ? [108, 54] : [148, 64];
    const row = (index: number): Rect =>
      this.form.part(0, top + index * pitch, this.form.width, CONTROL_HEIGHT);
    return areSwitches.map((isSwitch, index) =>
      isSwitch
        ? row(rows + ((index - rows) >> 1)).column((index - rows) % 2, 2, SPACE.s)
        : row(index),
    );
  }

  draw(
    painter: Painter,
    info: GameInfo,
    sample: Sample,
    { problem, tip }: Record<'problem' | 'tip', string | undefined>,
  ): void {
    const { card, form } = this;
    const picture = card.part(SPACE.l, SPACE.l, 440, card.height - 2 * SPACE.l);
    const style = { font: FONT.small, colour: problem ? COLOUR.bad : COLOUR.muted };
    painter.card(card);
    painter.cached(`sample ${sample.key}`, picture, (inner) => sample.draw(inner, picture));
    painter.text(info.title, form.at(0, 22), { font: FONT.figure, colour: info.accent });
    painter.paragraph(info.blurb, form.at(0, 64), form.width);
    painter.paragraph(problem ?? tip ?? '', form.at(0, form.height - 96), form.width, style, 20);
  }
}
