import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { REGION, SPACE } from '../theme.ts';

/** A replay's controls, in a row. */
export class ReplayView {
  readonly toggle: Rect;
  readonly stepBack: Rect;
  readonly stepOn: Rect;
  readonly timeline: Rect;
  /** For a replay that runs by the clock. */
  readonly speed: Rect | undefined;

  constructor(row: Rect = REGION.footer, hasSpeeds = true) {
    const width = row.width - (hasSpeeds ? 240 : 0);
    this.toggle = row.part(0, 0, 76, row.height);
    this.stepBack = row.part(84, 0, 68, row.height);
    this.stepOn = row.part(160, 0, 68, row.height);
    this.timeline = row.part(244, 0, width - 344, row.height);
    this.speed = hasSpeeds ? row.part(width + SPACE.s, 0, 232, row.height) : undefined;
  }

  draw(painter: Painter, progress: string): void {
    const { timeline } = this;
    painter.note(progress, timeline.at(timeline.width + 54, timeline.height / 2), 'center');
  }
}
