import { SingleMatch } from './SingleMatch.ts';

/** Two people at one machine. The match is listed, but it is no one player's record. */
export class TwoPlayers extends SingleMatch {
  override readonly isFreePlay = false;
  override readonly isSolo = false;
}
