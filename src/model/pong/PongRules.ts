import * as v from 'valibot';
import { seedSchema, type Rules } from '../Game.ts';
import { Match, type PongCommand } from './Match.ts';
import type { Aim, PaddleCommand } from './Paddle.ts';
import { PongGame } from './PongGame.ts';
import { pongOptionsSchema, type PongSetup } from './PongSetup.ts';

const LETTERS = { up: 'u', down: 'd', still: '-' } as const;
const AIMS: Readonly<Record<string, Aim>> = { u: 'up', d: 'down', '-': 'still' };

/** Pong as the rest of the arcade sees it. */
export class PongRules implements Rules<PongGame> {
  readonly name = 'pong';
  readonly version = 1;
  readonly leadIn = Match.COUNTDOWN_TICKS;
  readonly setupSchema = v.object({ ...pongOptionsSchema.entries, seed: seedSchema });

  start(setup: PongSetup): PongGame {
    return new PongGame(setup);
  }

  /** Left then right: "u -", or "312! d" for a whole height to travel to and a release. */
  encode({ left, right }: PongCommand): string {
    const word = ({ aim, release }: PaddleCommand): string =>
      `${typeof aim === 'number' ? aim : LETTERS[aim]}${release ? '!' : ''}`;
    return `${word(left)} ${word(right)}`;
  }

  decode(text: string): PongCommand | undefined {
    const match = /^([ud-]|\d{1,3})(!?) ([ud-]|\d{1,3})(!?)$/.exec(text);
    if (!match) return undefined;
    const paddle = (group: number): PaddleCommand => ({
      aim: AIMS[match[group] as string] ?? Number(match[group]),
      release: match[group + 1] === '!',
    });
    return { left: paddle(1), right: paddle(3) };
  }

  /** A two-player match has no one player whose record it could be. */
  category({ players, difficulty }: PongSetup): string | undefined {
    return players === 1 ? difficulty : undefined;
  }
}
