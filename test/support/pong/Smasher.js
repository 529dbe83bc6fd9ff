import { Court } from '../../../src/model/pong/Court.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { BreathSmash } from '../../../src/model/pong/smash/breath/BreathSmash.ts';
import { PONG_DEFAULTS } from '../rules.js';
import { ScriptedPlayer } from './ScriptedPlayer.js';

/** Seconds late, and pixels of error. */
export const SKILLS = {
  novice: { late: 0.3, aimError: 24 },
  middling: { late: 0.22, aimError: 14 },
  expert: { late: 0.16, aimError: 6 },
};

/**
 * A scripted player for matches with the smash. It sees the other side as late as it sees the ball. `smashes` is
 * never, always or wisely. `expects` may give the corner that the opponent will aim at, as -1 or 1.
 */
export class Smasher extends ScriptedPlayer {
  constructor(
    side,
    seed,
    { late, aimError, smashes = 'wisely', places = true, expects, lean = 0 },
  ) {
    super(side, seed, { aimError, angle: 0, late });
    Object.assign(this, { smashes, places, expects, lean, others: [], lastCorner: 1 });
  }

  command(match) {
    const [own, other] = [this.side, Court.opposite(this.side)].map((side) => ({
      paddle: match.players[side].paddle,
      stance: match.extra(BreathSmash).stances[side],
    }));
    const going = match.balls.find(({ heading }) => heading !== this.side);
    const { plantedTicks, corner, breath } = other.stance;
    this.others.push({
      y: other.paddle.y,
      plantedTicks,
      corner,
      breath,
      seconds: going?.secondsToPaddle,
    });
    this.other = this.others.length > this.delay ? this.others.shift() : this.others[0];
    if (this.other.plantedTicks === 1) this.hunch = this.random.pick([-1, 1]);
    this.own = own;
    if (going?.secondsToPaddle > 1 || this.ball) this.leaned = own.paddle.y > 320 ? 1 : -1;
    // Where the opponent's last placed shot went is plain to see once it has arrived.
    if (this.aimed && this.ball) this.lastCorner = this.aimed === 'top' ? -1 : 1;
    this.aimed = this.other.corner ?? this.aimed;
    const { aim } = super.command(match)[this.side];
    const seconds = this.ball ? this.ball.seconds - this.delay / 120 : Infinity;
    const wantsSmash =
      this.smashes === 'always' || (this.smashes === 'wisely' && this.other.breath === 0);
    const isTime =
      (wantsSmash && seconds < 0.47 && seconds > 0.41) || (this.places && seconds < 0.08);
    this.isPlanted =
      seconds > -0.05 &&
      seconds < 1 &&
      (this.isPlanted || (isTime && Math.abs(this.guess(this.ball) - own.paddle.y) < 20));
    if (!this.isPlanted || own.stance.isWinded) return this.commandOf(aim, false);
    this.corner =
      own.stance.plantedTicks > 0 && Math.abs(this.other.y - 320) < 20
        ? this.corner
        : this.other.y + 8 * this.random.error() > 320
          ? 'up'
          : 'down';
    return this.commandOf(this.corner, true);
  }

  /** With no ball coming it waits in the middle. Winded, it cannot reach a smash from there, so it guesses. */
  aimAt(y, match) {
    if (y !== undefined) return super.aimAt(y, match);
    const { other, own } = this;
    const isWindingUp = other.plantedTicks > 0 && other.seconds > 0.15;
    const expected = other.breath > 0 && this.expects?.(this, match);
    const corner =
      expected ||
      (own.stance.isWinded && (isWindingUp || other.plantedTicks > 12) ? this.hunch : 0);
    return super.aimAt(320 + (corner ? 200 * corner : this.lean), match);
  }
}

/** The share of points that the first script wins against the second, and the median rally. */
export function duel(first, second, seeds) {
  const [rallies, points] = [[], [0, 0]];
  for (const seed of seeds) {
    const game = new PongGame({ ...PONG_DEFAULTS, players: 2, smash: true, seed });
    const sides = seed % 2 ? ['left', 'right'] : ['right', 'left'];
    const players = [first, second].map(
      (style, index) => new Smasher(sides[index], 2 * seed + index, style),
    );
    while (game.outcome === 'unfinished') {
      const command = {};
      for (const one of players) command[one.side] = one.command(game.match)[one.side];
      for (const { side } of game.apply(command).filter(({ type }) => type === 'point')) {
        points[sides.indexOf(side)]++;
        rallies.push(game.match.rally);
      }
    }
  }
  return {
    share: (100 * points[0]) / rallies.length,
    rally: rallies.sort((a, b) => a - b)[rallies.length >> 1],
  };
}

const halfOf = ({ other }) => (other.seconds < 0.6 ? Math.sign(other.y - 320) : 0);

/** For each Master, what a player who has read its habit does. */
export const READINGS = [
  {},
  { expects: (script) => -halfOf(script) },
  { expects: () => -1 },
  { expects: () => 1 },
  { expects: halfOf },
  { expects: (script) => -halfOf(script) },
  { expects: ({ other, leaned }) => (other.seconds < 0.75 ? -leaned : 0), lean: -30 },
  { expects: ({ lastCorner }) => -lastCorner },
];

/** The percentage of matches that a script wins against a rival. */
export function winsAgainst(choices, style, seeds) {
  const wins = seeds.filter((seed) => {
    const game = new PongGame({ ...choices, seed });
    const player = new Smasher(choices.side, seed, style);
    while (game.outcome === 'unfinished') game.apply(player.command(game.match));
    return game.outcome === 'won';
  });
  return (100 * wins.length) / seeds.length;
}
