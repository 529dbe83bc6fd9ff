import { Court } from '../../../../src/model/pong/Court.ts';
import { PongGame } from '../../../../src/model/pong/PongGame.ts';
import { TipSmash } from '../../../../src/model/pong/smash/tips/TipSmash.ts';
import { Duellist } from '../Duellist.js';

const BLOCK = { saves: Infinity };
const BANK = { ...BLOCK, blockAim: 0.78, corners: 0 };
const SMASH = { saves: 10, fears: 48, slowest: 0, fastest: 2400, banks: 9, burns: 22, smashAim: 0 };
/** Seconds before the ball arrives. */
const MAKES_UP_ITS_MIND = 0.55;

/** The fixed ways to bend a smash. `best` leaves it to the `Duellist`, which bends it to land far from the paddle. */
export const AIMS = {
  best: ({ bend }) => bend,
  up: () => 'up',
  down: () => 'down',
  straight: () => 'still',
  away: ({ seen }) => (seen.at(-1) > 0 ? 'up' : 'down'),
  toward: ({ seen }) => (seen.at(-1) > 0 ? 'down' : 'up'),
  turns: ({ smashes }) => (smashes % 2 ? 'up' : 'down'),
};

/**
 * A `Duellist` who faces a Master, and sees its paddle as late as it sees the ball. With `aim` it is a fixed script.
 * With `early` it plants that many seconds before the ball arrives, however little it has to burn.
 * With `reading`, one of `READINGS`, it blocks until it sees that habit and then plays the answer.
 */
export class Challenger extends Duellist {
  constructor(side, seed, { aim = 'best', early, reading, ...style }) {
    super(side, seed, reading ? { ...style, ...BLOCK } : style);
    Object.assign(this, { aim: AIMS[aim], early, reading, usual: this.play });
    /** The Master's distances below the middle, a tick apart, since the ball turned this way. */
    this.trail = [];
    this.smashes = this.burning = 0;
    this.wasSmashed = this.hasChosen = this.wasPlanted = false;
  }

  get seen() {
    return this.trail.slice(0, Math.max(1, this.trail.length - this.reaction));
  }

  leadFor(burnt) {
    return this.early || super.leadFor(burnt);
  }

  decide(match) {
    const other = Court.opposite(this.side);
    const before = this.ball;
    const command = super.decide(match);
    const { ball, stance } = this;
    if (ball !== before) {
      Object.assign(this, { trail: [], hasChosen: false, play: this.usual });
      this.wasSmashed = this.burning > 0;
    }
    this.burning = TipSmash.of(match).stanceOf(other).burnt;
    this.trail.push(match.players[other].paddle.y - Court.CENTRE.y);
    if (this.reading) {
      if (!this.hasChosen && ball?.secondsToPaddle < MAKES_UP_ITS_MIND) this.answer(match);
    } else if (stance.isPlanted && !this.wasPlanted) {
      this.bend = this.aim(this);
      this.smashes++;
    }
    this.wasPlanted = stance.isPlanted;
    return command;
  }

  answer(match) {
    if (this.trail.length <= this.reaction) return;
    this.hasChosen = true;
    const answer = match.rally > 0 && this.reading(this.seen, this.wasSmashed);
    if (!answer) return;
    this.play = { ...this.usual, ...(answer === 'bank' ? BANK : SMASH) };
    this.plan(match);
    if (answer !== 'bank') this.bend = answer;
  }
}

/** The percentages of matches, and of points, that a style of `Challenger` wins against a rival. */
export function challenge(choices, style, seeds) {
  let [wins, won, played] = [0, 0, 0];
  for (const seed of seeds) {
    const game = new PongGame({ ...choices, seed });
    const player = new Challenger(choices.side, seed, style);
    while (game.outcome === 'unfinished')
      game.apply({ ...PongGame.IDLE, [choices.side]: player.decide(game.match) });
    if (game.outcome === 'won') wins++;
    won += game.match.players[choices.side].points;
    played += game.score[0] + game.score[1];
  }
  return { wins: (100 * wins) / seeds.length, points: (100 * won) / played };
}
