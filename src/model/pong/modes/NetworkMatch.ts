import type { Offer } from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';
import { SingleMatch } from './SingleMatch.ts';

/** Two people at two machines. */
export class NetworkMatch extends SingleMatch {
  override readonly isFreePlay = false;
  override readonly isSolo = false;

  override offers(): Offer<PongSetup>[] {
    return [
      { kind: 'host', page: 'host' },
      { kind: 'join', page: 'join' },
    ];
  }
}
