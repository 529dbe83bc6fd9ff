import type { Drill } from '../../model/pong/drill/Drill.ts';
import { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { promptOf, TASK_NAMES } from '../text/pong/drillWords.ts';
import { ACCENT, COLOUR, FONT } from '../theme.ts';
import { CourtView } from './CourtView.ts';

/** The drill's court, with its three tasks and a line of prompt where a match has its score. */
export class DrillView {
  private readonly court = new CourtView();

  /** `button` names the key that smashes. */
  drawStill(painter: Painter, drill: Drill, button: string): void {
    const panel = Rect.around(CourtView.AREA.at(CourtView.AREA.width / 2, 84), 800, 112);
    this.court.drawStill(painter, drill.game);
    painter.card(panel);
    TASK_NAMES.forEach((name, index) => {
      const at = panel.at(232 + 136 * index, 32);
      const isCurrent = index === drill.marks.length;
      const isDone = drill.marks[index] ?? (isCurrent && drill.verdict === 'done');
      const colour = isCurrent || isDone ? ACCENT.gold : COLOUR.muted;
      painter.disc(at, 11, isDone ? { fill: colour } : { stroke: colour, width: 2 });
      if (isDone) ICON.tick.draw(painter, at, 15, COLOUR.ink);
      painter.text(name, at.shifted(20, 0), { font: FONT.button, colour });
    });
    painter.text(promptOf(drill, button), panel.at(panel.width / 2, 76), {
      font: FONT.title,
      align: 'center',
      maxWidth: panel.width - 24,
    });
  }
}
