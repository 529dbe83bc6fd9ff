import type { Identity } from '../../view/Identity.ts';
import type { Painter } from '../../view/Painter.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { drawKeys, drawLabel, type KeyHint } from '../../view/widgets/parts.ts';
import type { Host } from '../Host.ts';
import { Scene } from '../Scene.ts';

const RULES = REGION.page.part(0, 0, 616, REGION.page.height);
const KEYS = REGION.page.part(632, 0, 344, 368);
const LEGEND = REGION.page.part(632, 384, 344, 252);
const EVERYWHERE: readonly KeyHint[] = [
  ['Tab', 'Next control'],
  ['M', 'Sound on or off'],
  ['F11', 'Full screen'],
  ['Ctrl Q', 'Quit'],
];

/** Explains the rules, keys and pieces of whatever was on screen. */
export class HelpScene extends Scene {
  constructor(host: Host, identity: Identity) {
    super(host, identity, 'How to play');
    const place = RULES.part(SPACE.l, RULES.height - SPACE.l - CONTROL_HEIGHT, 180, CONTROL_HEIGHT);
    const done = new Button(place, {
      face: 'Got it',
      key: 'Enter',
      isPrimary: true,
      onPress: () => host.back(),
    });
    this.show([done], done);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [];
  }

  protected drawContent(painter: Painter): void {
    const { rules, keys, legend, accent } = this.identity;
    painter.card(RULES);
    let at = RULES.at(SPACE.l, 36);
    for (const [heading, text] of rules) {
      painter.text(heading, at, { font: FONT.title, colour: accent });
      at = at.shifted(
        0,
        64 + painter.paragraph(text, at.shifted(0, 30), RULES.width - 2 * SPACE.l),
      );
    }

    painter.card(KEYS);
    drawLabel(painter, 'Keys', KEYS.at(SPACE.m, 28));
    [...keys, ...EVERYWHERE].forEach(([caps, action], row) => {
      drawKeys(painter, caps, KEYS.at(SPACE.m, 60 + row * 28), COLOUR.text);
      painter.text(action, KEYS.at(124, 60 + row * 28), { font: FONT.small, colour: COLOUR.muted });
    });
    new SidePanel(painter).legend(legend, LEGEND);
  }
}
