import type { Playthrough } from '../../model/Playthrough.ts';
import type { GameText } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { SidePanel } from '../puzzle/SidePanel.ts';
import { REGION } from '../theme.ts';

/** What a replay shows around the game: its controls along the foot, and facts where there is room. */
export class ReplayView {
  readonly toggle = REGION.footer.part(0, 0, 76, 40);
  readonly stepBack = REGION.footer.part(84, 0, 68, 40);
  readonly stepOn = REGION.footer.part(160, 0, 68, 40);
  readonly timeline = REGION.footer.part(244, 0, 392, 40);
  readonly speed = REGION.footer.part(744, 0, 232, 40);

  draw(
    painter: Painter,
    text: GameText,
    { setup, game, isOver }: Playthrough,
    progress: string,
  ): void {
    painter.note(progress, REGION.footer.at(690, 20), 'center');
    if (!text.facts) return;
    const panel = new SidePanel(painter);
    panel.facts(text.facts(setup));
    panel.legend(text.legend);
    if (isOver) panel.status(`This game was ${game.outcome}.`);
  }
}
