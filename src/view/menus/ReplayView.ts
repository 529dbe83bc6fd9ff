import type { Painter } from '../Painter.ts';
import { REGION } from '../theme.ts';

/** A replay's controls, along the foot. */
export class ReplayView {
  readonly toggle = REGION.footer.part(0, 0, 76, 40);
  readonly stepBack = REGION.footer.part(84, 0, 68, 40);
  readonly stepOn = REGION.footer.part(160, 0, 68, 40);
  readonly timeline = REGION.footer.part(244, 0, 392, 40);
  readonly speed = REGION.footer.part(744, 0, 232, 40);

  draw(painter: Painter, progress: string): void {
    painter.note(progress, REGION.footer.at(690, 20), 'center');
  }
}
