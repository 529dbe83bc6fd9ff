import type { GameInfo } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { SidePanel } from '../puzzle/SidePanel.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import type { KeyCaps, KeyHint } from '../widgets/KeyCaps.ts';

/** The three cards of the help: the rules, the keys and the pieces. */
export class HelpView {
  private static readonly EVERYWHERE: readonly KeyHint[] = [
    [['next'], 'Next control'],
    [['mute'], 'Sound on or off'],
    [['fullscreen'], 'Full screen'],
    [['quit'], 'Quit'],
  ];

  private readonly rules = REGION.page.part(0, 0, 616, REGION.page.height);
  private readonly keys = REGION.page.part(632, 0, 344, 368);
  readonly button = this.rules.part(
    SPACE.l,
    this.rules.height - SPACE.l - CONTROL_HEIGHT,
    180,
    CONTROL_HEIGHT,
  );

  draw(painter: Painter, caps: KeyCaps, { rules, keys, legend, accent }: GameInfo): void {
    painter.card(this.rules);
    let at = this.rules.at(SPACE.l, 36);
    for (const [heading, text] of rules) {
      painter.text(heading, at, { font: FONT.title, colour: accent });
      const height = painter.paragraph(text, at.shifted(0, 30), this.rules.width - 2 * SPACE.l);
      at = at.shifted(0, 64 + height);
    }

    painter.card(this.keys);
    painter.label('Keys', this.keys.at(SPACE.m, 28));
    caps.usable([...keys, ...HelpView.EVERYWHERE]).forEach(([names, meaning], row) => {
      const line = this.keys.at(SPACE.m, 60 + row * 28);
      caps.draw(names, line, COLOUR.text);
      painter.note(meaning, line.shifted(Math.max(108, caps.width(names) + SPACE.s), 0));
    });
    new SidePanel(painter).legend(legend, REGION.page.part(632, 384, 344, 252));
  }
}
