import type { Category, Offer } from '../../Mode.ts';
import type { PongSetup } from '../PongSetup.ts';
import { SingleMatch } from './SingleMatch.ts';

/** Two people at two machines. */
export class NetworkMatch extends SingleMatch {
  override readonly isFreePlay = false;
  override readonly isSolo = false;

  override title(category: Category): string {
    return `${super.title(category)}, against a friend`;
  }

  override offers(): Offer<PongSetup>[] {
    return [
      { icon: 'signal', label: 'Host a match', detail: 'For another machine', page: 'host' },
      { icon: 'enter', label: 'Join a match', detail: "With a friend's code", page: 'join' },
    ];
  }
}
