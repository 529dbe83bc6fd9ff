import { RIVALS_A_HALF } from '../../../model/pong/tour/rivals.ts';
import { LONG_RALLY, Tour } from '../../../model/pong/tour/Tour.ts';

const NAMES = ['Mallow', 'Razor', 'Comet', 'Twirl', 'Magpie', 'Mason', 'Vixen', 'Anchor'];

/** For each of `MEDALS`. */
export const FEATS = ['A win', `A rally of ${LONG_RALLY} hits`, 'A win to nil'] as const;

/** A rival, numbered from 1, is called the same in both halves of the tour. */
export function shortNameOf(rival: number): string {
  return NAMES[(rival - 1) % RIVALS_A_HALF] ?? '';
}

export function rivalName(rival: number): string {
  return `${Tour.halfOf(rival) ? 'Master ' : ''}${shortNameOf(rival)}`;
}

/** `medals` says, for each of `MEDALS`, whether it is won. */
export function medalsWon(medals: readonly boolean[]): string {
  const feats = FEATS.filter((_, medal) => medals[medal]).map((feat) => feat.toLowerCase());
  return `Your medals: ${feats.join(', ')}.`;
}

export function nextMedal(medals: readonly boolean[]): string {
  const feat = FEATS[medals.indexOf(false)];
  return feat ? `Next medal: ${feat.toLowerCase()}` : 'All three medals are yours';
}
