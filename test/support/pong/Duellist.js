import { clamp } from '../../../src/model/numbers.ts';
import { Court } from '../../../src/model/pong/Court.ts';
import { Player } from '../../../src/model/pong/Player.ts';
import { Stance } from '../../../src/model/pong/smash/tips/Stance.ts';
import { TipSmash } from '../../../src/model/pong/smash/tips/TipSmash.ts';
import { Random } from '../../../src/model/Random.ts';
import { ticksIn } from '../../../src/model/time.ts';

/** Seconds to react, pixels of error in a reading, and seconds of error in a press. */
export const SKILLS = {
  novice: { reaction: 0.3, error: 24, timing: 0.07 },
  middling: { reaction: 0.22, error: 14, timing: 0.045 },
  expert: { reaction: 0.16, error: 6, timing: 0.025 },
};

/** A sensible way to play. A search changes any of it. */
export const USUAL_PLAY = {
  /** It presses only with this many pixels of tips, and while the other side has at most `fears`. */
  saves: 18,
  fears: 48,
  /** It presses only for a ball between these speeds, with at most `banks` walls to come. */
  slowest: 0,
  fastest: 2400,
  banks: 0,
  /** The most pixels that it burns. */
  burns: 24,
  /** 1 bends a smash, and 0 leaves it straight. */
  bends: 1,
  /** How far from the paddle's middle it meets a block and a smash, from 0 to 1. */
  blockAim: 0.2,
  smashAim: 0,
  /** 1 uses only as much of that as takes the ball to the far corner. */
  corners: 0,
  /** It waits this share of the way from the middle to where it hit the ball. */
  stays: 0,
  /** It aims away from where the other side would be, if that stayed by this share. */
  expects: 0.3,
};

const [TOP, SPAN, MIDDLE, CROSSING] = [9, 622, 320, 910];
const LOOK_AHEAD = ticksIn(0.3);
const MOUSE_LAG = ticksIn(0.02);

function folded(y) {
  const phase = Math.abs(y - TOP) % (2 * SPAN);
  return TOP + Math.min(phase, 2 * SPAN - phase);
}

/**
 * A stand-in for a person in a match with the smash. It reads each ball twice: after its reaction time, and 0.3 s
 * before it presses or the ball arrives. A reading is worse when it is early, and for a fast, steep or banked ball.
 * It shares no code with the computer.
 */
export class Duellist {
  /** `style` is a skill, with any of `USUAL_PLAY`, and `hasMouse`. */
  constructor(side, seed, { reaction, error, timing, hasMouse = false, ...play }) {
    Object.assign(this, { side, reaction: ticksIn(reaction), error, timing, hasMouse });
    this.play = { ...USUAL_PLAY, ...play };
    this.random = new Random(seed, 'duellist');
    this.ball = this.stance = undefined;
    this.now = this.movesAt = this.offset = 0;
    this.readsAt = this.looksAt = this.pressesAt = this.arrivesAt = Infinity;
    this.target = this.pointer = MIDDLE;
    this.bend = 'still';
  }

  /** Its paddle's command for this tick. */
  decide(match) {
    const { paddle, heldBall } = match.players[this.side];
    this.stance ??= TipSmash.of(match).stanceOf(this.side);
    const [ball, now] = [this.nextBall(match), ++this.now];
    if (ball !== this.ball) {
      this.ball = ball;
      this.readsAt = now + this.reaction;
      this.looksAt = this.pressesAt = Infinity;
    }
    if (this.stance.isPlanted) return { aim: this.bend, button: false };
    if (now >= this.readsAt) {
      this.readsAt = Infinity;
      if (ball) this.plan(match);
      else this.moveTo(MIDDLE + this.play.stays * (paddle.y - MIDDLE), paddle);
    } else if (now >= this.looksAt) {
      this.looksAt = Infinity;
      this.read(match);
    }
    if (now >= this.movesAt) this.pointer = this.target;
    const gap = this.pointer - paddle.y;
    const isStopped = paddle.velocity === 0 && now > this.movesAt + 1;
    const isThere = Math.abs(this.target - paddle.y) < 3 || isStopped;
    const button = heldBall !== undefined || (isThere && now >= this.pressesAt);
    if (this.hasMouse) return { aim: this.pointer, button };
    return { aim: Math.abs(gap) < 3 ? 'still' : gap < 0 ? 'up' : 'down', button };
  }

  nextBall({ balls, players }) {
    let next;
    for (const ball of balls) {
      if (ball.heading !== this.side || ball.depthAt(ball.position) > 0) continue;
      if (ball === players[Court.opposite(this.side)].heldBall) continue;
      if (!next || ball.secondsToPaddle < next.secondsToPaddle) next = ball;
    }
    return next;
  }

  /** Chooses the shot, and takes the first reading. */
  plan(match) {
    const { ball, play, now } = this;
    const other = Court.opposite(this.side);
    const { y, banks } = this.course();
    const willPress =
      this.stance.tips >= play.saves &&
      TipSmash.of(match).stanceOf(other).tips <= play.fears &&
      ball.speed >= play.slowest &&
      ball.speed <= play.fastest &&
      banks <= play.banks;
    const seconds = ball.secondsToPaddle;
    const tips = Math.min(Stance.FULL_TIPS, this.stance.tips + (Stance.GROWTH * seconds) / 2);
    const burnt = willPress ? Math.min(play.burns, tips) : 0;
    const lead = this.leadFor(burnt) + this.timing * this.random.error();
    this.arrivesAt = now + ticksIn(seconds);
    if (willPress) this.pressesAt = this.arrivesAt - ticksIn(lead);
    const looksAt = Math.min(this.pressesAt, this.arrivesAt) - LOOK_AHEAD;
    if (looksAt > now) this.looksAt = looksAt;

    const bend = play.bends * TipSmash.BEND * burnt;
    const most = willPress ? play.smashAim : play.blockAim;
    const otherY = MIDDLE + play.expects * (match.players[other].paddle.y - MIDDLE);
    const [up, down] = [-1, 1].map((sign) => {
      const toCorner = (MIDDLE + 290 * sign - y) / CROSSING - sign * bend;
      const offset = play.corners ? clamp(toCorner / Player.END_SLOPE, -most, most) : sign * most;
      const slope = clamp(offset * Player.END_SLOPE + sign * bend, -1.3, 1.3);
      return { offset, run: Math.abs(folded(y + slope * CROSSING) - otherY) };
    });
    const isUp = up.run > down.run;
    this.offset = (isUp ? up : down).offset;
    this.bend = bend === 0 ? 'still' : isUp ? 'up' : 'down';
    this.read(match);
  }

  /** How many seconds early it means to press. */
  leadFor(burnt) {
    return burnt / Stance.BURN;
  }

  course() {
    const { ball } = this;
    const straight = ball.position.y - ball.slope * ball.depthAt(ball.position);
    return { y: folded(straight), banks: Math.abs(Math.floor((straight - TOP) / SPAN)) };
  }

  read({ players }) {
    const { speed, slope, secondsToPaddle } = this.ball;
    const { y, banks } = this.course();
    const earliness = 1 + Math.max(0, secondsToPaddle - 0.3) / 0.6;
    const error = this.error * (speed / 600) * (0.6 + Math.abs(slope) + 0.25 * banks) * earliness;
    const { paddle, reach } = players[this.side];
    const burnt = Math.max(0, ((this.arrivesAt - this.pressesAt) / 120) * Stance.BURN);
    const shorter = reach - Math.min(burnt, this.stance.tips) / 2;
    this.moveTo(y + error * this.random.error() - this.offset * shorter, paddle);
  }

  /** Keys skip a small move, and a hand errs with the distance. */
  moveTo(y, paddle) {
    const distance = Math.abs(y - paddle.y);
    const slip = this.hasMouse ? 0.05 * distance : Math.min(distance / 4, 260 * this.timing);
    const target = !this.hasMouse && distance < 10 ? paddle.y : y + slip * this.random.error();
    this.target = clamp(Math.round(target), 0, Court.AREA.height);
    this.movesAt = this.now + (this.hasMouse ? MOUSE_LAG : 0);
  }
}
