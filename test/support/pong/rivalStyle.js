import { RULES } from '../rules.js';
import { playMatches } from './ScriptedPlayer.js';

export const TOUR = RULES.pong.presets.all.slice(0, 8);
export const MASTERS = RULES.pong.presets.all.slice(8);

/** Plays a rival against the scripted player, and measures how it plays from what can be seen. */
export function measureRival(choices, count) {
  const sum = { hits: 0, angle: 0, spin: 0, banks: 0, away: 0, pickups: 0, taken: 0 };
  const rallies = { serves: 0, hits: 0 };
  let isUntouched = false;
  const { wins } = playMatches(count, choices, undefined, (events, { match }) => {
    for (const { type, side, at } of events) {
      const isRival = side !== choices.side;
      const ball = match.balls.find(({ position }) => position === at);
      if (type === 'serve') rallies.serves++;
      if (type === 'hit') rallies.hits++;
      if (type === 'pickup') sum.pickups++;
      if (type === 'pickup' && isRival) sum.taken++;
      if (type === 'obstacle' && isUntouched && ball.heading === choices.side) sum.banks++;
      if (type !== 'wall') isUntouched = type === 'hit' && isRival;
      if (type !== 'hit' || !isRival) continue;
      sum.hits++;
      sum.angle += (Math.atan(Math.abs(ball.slope)) * 180) / Math.PI;
      sum.spin += Math.abs(match.players[side].paddle.velocity);
      const landing = Math.abs(at.y - 9 + ball.slope * 910) % 1244;
      sum.away += Math.abs(
        9 + Math.min(landing, 1244 - landing) - match.players[choices.side].paddle.y,
      );
    }
  });
  return {
    wins: (100 * wins) / count,
    /** Of a return, in degrees. */
    angle: sum.angle / sum.hits,
    /** The paddle's speed at contact. Only a court with spin passes it on. */
    spin: choices.spin ? sum.spin / sum.hits : 0,
    /** From the player's paddle to where a return is heading, in pixels. */
    away: sum.away / sum.hits,
    banks: (100 * sum.banks) / sum.hits,
    pickups: sum.taken / count,
    pickupShare: (100 * sum.taken) / (sum.pickups || 1),
    rally: rallies.hits / rallies.serves,
  };
}
