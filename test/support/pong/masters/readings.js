/** What the last 0.3 s of a paddle's trail looked like. */
function motionOf(trail) {
  const last = trail.slice(-37);
  const steps = last.slice(1).map((y, tick) => y - last[tick]);
  const ways = steps.map(Math.sign);
  const moves = ways.filter(Boolean);
  const lately = steps.slice(-10);
  return {
    y: last.at(-1),
    step: steps.at(-1),
    width: Math.max(...last) - Math.min(...last),
    turns: moves.filter((way, at) => at > 0 && way !== moves[at - 1]).length,
    starts: ways.filter((way, at) => way !== 0 && ways[at - 1] === 0).length,
    isStill: lately.length === 10 && lately.every((step) => step === 0),
    isSlow: lately.length === 10 && lately.every((step) => step !== 0 && Math.abs(step) < 1),
  };
}

const toward = (y) => (y < 0 ? 'up' : 'down');

/**
 * For each Master, what a player who knows its habit does. It is given the paddle's trail since it hit the ball, and
 * whether that was a smash. It gives the bend of a smash, or `bank`, or nothing to go on blocking.
 */
export const READINGS = [
  (_, trail) => trail.length > 10 && trail.every((y) => Math.abs(y - trail[0]) < 5) && 'still',
  (_, _trail, wasSmash) => wasSmash && 'still',
  ({ y, step }) => y < -170 && step <= 0 && 'down',
  ({ y, turns, width, starts }) =>
    Math.abs(y) < 50 && turns > 0 && width > 30 && starts === 0 && 'bank',
  ({ y, turns }) => Math.abs(y) > 85 && turns > 0 && toward(-y),
  ({ y, starts }) => Math.abs(y) < 60 && starts > 0 && 'still',
  ({ y, isStill }) => Math.abs(y) > 60 && isStill && toward(y),
  ({ step, isSlow }) => isSlow && toward(-step),
].map((read) => (trail, wasSmash) => read(motionOf(trail), trail, wasSmash));
