import type { Identity } from '../../view/Identity.ts';
import type { Painter } from '../../view/Painter.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { drawLabel } from '../../view/widgets/parts.ts';
import type { SceneContext } from '../SceneContext.ts';
import { Scene } from '../Scene.ts';

const RULES = REGION.page.part(0, 0, 616, REGION.page.height);
const KEYS = REGION.page.part(632, 0, 344, 368);
const LEGEND = REGION.page.part(632, 384, 344, 252);
const EVERYWHERE: readonly KeyHint[] = [
  [['next'], 'Next control'],
  [['mute'], 'Sound on or off'],
  [['fullscreen'], 'Full screen'],
  [['quit'], 'Quit'],
];

/** Explains the rules, keys and pieces of whatever was on screen. */
export class HelpScene extends Scene {
  constructor(context: SceneContext, identity: Identity) {
    super(context, identity, 'How to play');
    const place = RULES.part(SPACE.l, RULES.height - SPACE.l - CONTROL_HEIGHT, 180, CONTROL_HEIGHT);
    const done = new Button(place, {
      face: 'Got it',
      showsEnter: true,
      isPrimary: true,
      onPress: () => context.back(),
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
    const caps = new KeyCaps(painter, this.context.keys);
    [...keys, ...EVERYWHERE].forEach(([names, meaning], row) => {
      const line = KEYS.at(SPACE.m, 60 + row * 28);
      caps.draw(names, line, COLOUR.text);
      painter.text(meaning, line.shifted(Math.max(108, caps.width(names) + SPACE.s), 0), {
        font: FONT.small,
        colour: COLOUR.muted,
      });
    });
    new SidePanel(painter).legend(legend, LEGEND);
  }
}
