import type { GameInfo, LegendEntry } from '../text/GameText.ts';
import type { Painter } from '../Painter.ts';
import { SidePanel } from '../puzzle/SidePanel.ts';
import { COLOUR, FONT, REGION, SPACE } from '../theme.ts';
import type { KeyCaps, KeyHint } from '../widgets/KeyCaps.ts';

/** The help: the rules and then the new pieces on the left, and the keys and the legend on the right. */
export class HelpView {
  private static readonly EVERYWHERE: readonly KeyHint[] = [
    [['next'], 'Next control'],
    [['mute'], 'Sound on or off'],
    [['fullscreen'], 'Full screen'],
  ];

  private readonly left = REGION.page.part(0, 0, 616, REGION.page.height);
  private readonly right = REGION.page.part(632, 0, 344, REGION.page.height);
  readonly button = REGION.footer.part(0, 0, 180, REGION.footer.height);

  draw(painter: Painter, caps: KeyCaps, info: GameInfo, canQuit: boolean): void {
    const { pieceRules = [] } = info;
    const legend = info.legend.filter(([figure]) => !pieceRules.some(([one]) => one === figure));
    painter.card(this.left);
    this.drawPieces(painter, pieceRules, this.drawRules(painter, info));
    const keys = caps.usable(info.keys);
    const top = keys.length > 0 ? this.drawKeys(painter, caps, keys) + SPACE.m : 0;
    const height = Math.min(this.right.height - top, SPACE.m + 56 * legend.length);
    if (legend.length > 0)
      new SidePanel(painter).legend(legend, this.right.part(0, top, this.right.width, height));
    const quit: KeyHint[] = canQuit ? [[['quit'], 'Quit']] : [];
    caps.drawHints(
      [...HelpView.EVERYWHERE, ...quit],
      REGION.footer.centre.shifted(this.button.width / 2, 0),
    );
  }

  /** They close up to make room for many pieces. Gives the height used. */
  private drawRules(painter: Painter, { rules, accent, pieceRules = [] }: GameInfo): number {
    const [underHeading, gap] =
      pieceRules.length > 2 ? [25, 9] : [30, pieceRules.length > 0 ? 22 : 34];
    let y = 14 + Math.max(14, gap * 0.65);
    for (const [heading, text] of rules) {
      painter.text(heading, this.left.at(SPACE.l, y), { font: FONT.title, colour: accent });
      y += underHeading;
      y += gap + painter.paragraph(text, this.left.at(SPACE.l, y), this.left.width - 2 * SPACE.l);
    }
    return y;
  }

  private drawPieces(painter: Painter, pieces: readonly LegendEntry[], top: number): void {
    const { left } = this;
    let row = left.part(SPACE.l, top - 12, left.width - 2 * SPACE.l, 0);
    for (const [figure, name, rule] of pieces) {
      painter.fill(row.part(0, 0, row.width, 1), COLOUR.line);
      figure.draw(painter, row.at(22, 28), 44);
      const style = { font: pieces.length > 2 ? FONT.small : FONT.body };
      const height = painter.paragraph(
        `${name}. ${rule}`,
        row.at(56, 18),
        row.width - 56,
        style,
        pieces.length > 2 ? 19 : 22,
      );
      row = row.part(0, Math.max(38, height) + 16, row.width, 0);
    }
  }

  /** Gives the height of their card. */
  private drawKeys(painter: Painter, caps: KeyCaps, keys: readonly KeyHint[]): number {
    const pitch = keys.length > 11 ? 24 : 28;
    const card = this.right.part(0, 0, this.right.width, 54 + pitch * keys.length);
    painter.card(card);
    painter.label('Keys', card.at(SPACE.m, 26));
    keys.forEach(([names, meaning], row) => {
      const line = card.at(SPACE.m, 56 + row * pitch);
      caps.draw(names, line, COLOUR.text);
      painter.note(meaning, line.shifted(Math.max(108, caps.width(names) + SPACE.s), 0));
    });
    return card.height;
  }
}
