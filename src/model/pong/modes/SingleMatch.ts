import { type Category, Mode } from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';

/** The owner's game: one player against the computer. */
export class SingleMatch extends Mode<PongSetup> {
  override readonly isFreePlay: boolean = true;

  categoryOf({ difficulty }: PongSetup): Category {
    return { mode: this, difficulty };
  }
}
