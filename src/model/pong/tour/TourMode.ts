import { Mode } from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';

/** A mode whose results count toward the tour. */
export abstract class TourMode extends Mode<PongSetup> {
  override readonly filedBy = 'level';
}
