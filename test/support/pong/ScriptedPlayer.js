import { Random } from '../../../src/model/Random.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { PONG_DEFAULTS } from '../rules.js';

const TOP = 9;
const BOTTOM = 631;

/**
 * A stand-in for a human, to tune the computer against. It sees the ball as it was 250 ms ago, plays
 * with the keys, and misjudges the arrival: by 30 pixels (one standard deviation) when the ball is
 * near, and by more the further and faster it has yet to go. It shares no code with the computer.
 */
export class ScriptedPlayer {
  /** `angle` is how far from the paddle's middle, in pixels, it tries to hit. */
  constructor(side, seed, { aimError = 30, angle = 15, late = 0.25 } = {}) {
    Object.assign(this, {
      side,
      aimError,
      angle,
      delay: Math.round(120 * late),
      seen: [],
      wasComing: false,
    });
    this.random = new Random(seed, 'scripted player');
  }

  command(match) {
    const face = this.side === 'left' ? 57 : 967;
    const coming = match.balls
      .map(({ position, velocity }) => ({
        position,
        velocity,
        seconds: (face - position.x) / velocity.x,
      }))
      .filter(({ seconds }, index) => seconds > 0 && match.balls[index].heading === this.side)
      .sort((a, b) => a.seconds - b.seconds)[0];
    this.seen.push(coming);
    const ball = (this.ball = this.seen.length > this.delay ? this.seen.shift() : undefined);
    if (ball && !this.wasComing) {
      this.error = this.random.error();
      this.offset = this.random.pick([-1, 1]) * this.angle;
    }
    this.wasComing = Boolean(ball);

    const aim = this.aimAt(ball && this.guess(ball), match);
    return this.commandOf(aim, true);
  }

  commandOf(aim, button) {
    const { left, right } = PongGame.IDLE;
    return this.side === 'left'
      ? { left: { aim, button }, right }
      : { left, right: { aim, button } };
  }

  aimAt(y = 320, match) {
    const gap = y - match.players[this.side].paddle.y;
    return Math.abs(gap) < 6 ? 'still' : gap < 0 ? 'up' : 'down';
  }

  guess({ position, velocity, seconds }) {
    const drop = velocity.y * seconds;
    let y = position.y + drop;
    while (y < TOP || y > BOTTOM) y = y < TOP ? 2 * TOP - y : 2 * BOTTOM - y;
    return y + this.offset + this.error * this.aimError * (1 + Math.abs(drop) / 300);
  }
}

/**
 * A precise player with a mouse. It sees as late as the scripted one, misjudges by 4 pixels, and sends
 * the ball to the height that `target` gives for the other paddle's.
 */
export class Marksman extends ScriptedPlayer {
  static toFarCorner = (y) => (y < 320 ? 610 : 30);
  static toMiddle = () => 320;

  constructor(side, seed, { target }) {
    super(side, seed, { aimError: 4, angle: 0 });
    this.target = target;
  }

  aimAt(y, match) {
    if (y === undefined) return 320;
    const other = match.players[this.side === 'left' ? 'right' : 'left'].paddle;
    const slope = (this.target(other.y) - y) / 910;
    return Math.max(0, Math.round(y - (slope / 1.1) * 57));
  }
}

/**
 * Plays `count` seeded matches, from each side in turn unless it is a rival's, and counts what the player
 * won. `watch` sees each tick's events.
 */
export function playMatches(count, options, skill, watch) {
  const total = { wins: 0, points: 0, seconds: 0 };
  for (let seed = 1; seed <= count; seed++) {
    const side = options.rival ? options.side : seed % 2 ? 'left' : 'right';
    const game = new PongGame({ ...PONG_DEFAULTS, ...options, side, seed });
    const player = new (skill?.target ? Marksman : ScriptedPlayer)(side, seed, skill);
    while (game.outcome === 'unfinished') {
      const events = game.apply(player.command(game.match));
      watch?.(events, game);
      total.seconds += 1 / 120;
    }
    if (game.outcome === 'won') total.wins++;
    total.points += game.match.players[side].points;
  }
  return total;
}
