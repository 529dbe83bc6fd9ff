import { Match } from '../../../src/model/pong/Match.ts';
import { TIP_RULE } from '../../../src/model/pong/smash/tips/rule.ts';
import { PONG_DEFAULTS } from '../rules.js';
import { Duellist } from './Duellist.js';

/**
 * Plays so many points between two styles of `Duellist`. Gives the percentages that the first of them and the
 * receiver won, and the hits of each rally.
 */
export function duel(first, second, count, seed) {
  const setup = { ...PONG_DEFAULTS, players: 2, smash: true, points: count + 1, seed };
  const match = new Match(setup, [TIP_RULE.extra(setup)]);
  const [left, right] = [
    new Duellist('left', 2 * seed, first),
    new Duellist('right', 2 * seed + 1, second),
  ];
  const rallies = [];
  let [received, receiver] = [0, match.receiver];
  while (rallies.length < count)
    for (const event of match.step({ left: left.decide(match), right: right.decide(match) })) {
      if (event.type !== 'point') continue;
      rallies.push(match.rally);
      if (event.side === receiver) received++;
      receiver = match.receiver;
    }
  return {
    share: (100 * match.players.left.points) / count,
    receiver: (100 * received) / count,
    rallies,
  };
}
