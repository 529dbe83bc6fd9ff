import * as v from 'valibot';
import { DIFFICULTIES, type Memo, seedSchema, wholeNumberSchema } from '../Game.ts';
import type { Mode } from '../Mode.ts';
import { range } from '../numbers.ts';
import { Options } from '../Options.ts';
import type { Rules } from '../Rules.ts';
import { SIDES } from './Court.ts';
import { Edition } from './Edition.ts';
import { Match, type PongCommand } from './Match.ts';
import { Gauntlet } from './modes/Gauntlet.ts';
import { NetworkMatch } from './modes/NetworkMatch.ts';
import { SingleMatch } from './modes/SingleMatch.ts';
import { TourMatch } from './modes/TourMatch.ts';
import { TwoPlayers } from './modes/TwoPlayers.ts';
import type { Aim, PaddleCommand } from './Paddle.ts';
import { PongGame } from './PongGame.ts';
import type { PongChoices, PongSetup } from './PongSetup.ts';
import { RIVALS } from './tour/rivals.ts';

/** Pong as the rest of the arcade sees it. */
export class PongRules implements Rules<PongGame, PongChoices> {
  private static readonly LETTERS = { up: 'u', down: 'd', still: '-' } as const;
  private static readonly AIMS: Readonly<Record<string, Aim>> = {
    u: 'up',
    d: 'down',
    '-': 'still',
  };

  readonly name = 'pong';
  readonly version: number;
  readonly hasSpeed = true;
  readonly isNetworked = true;
  readonly leadIn = Match.COUNTDOWN_TICKS;
  /** The defaults are the core game. */
  readonly options = new Options<PongChoices>({
    difficulty: { values: DIFFICULTIES, default: 'normal' },
    side: { values: SIDES, default: 'left' },
    players: { values: [1, 2], default: 1 },
    points: { values: range(22, 1), default: Match.POINTS_TO_WIN },
    accelerate: Options.TOGGLE,
    spin: Options.TOGGLE,
    obstacles: Options.TOGGLE,
    powerUps: Options.TOGGLE,
    smash: Options.TOGGLE,
  });
  readonly setupSchema = v.pipe(
    v.object({
      ...this.options.entries,
      points: v.optional(this.options.entries.points),
      smash: v.optional(v.boolean()),
      speed: v.optional(wholeNumberSchema(50, 100)),
      largePaddle: v.optional(v.literal(true)),
      gauntlet: v.optional(v.literal(true)),
      rival: v.optional(wholeNumberSchema(1, RIVALS.length)),
      online: v.optional(v.literal(true)),
      seed: seedSchema,
    }),
    v.transform((setup) => setup as PongSetup),
  );
  readonly presets = {
    flag: 'rival',
    all: RIVALS.map(({ choices }, index) => ({
      ...this.options.defaults,
      ...choices,
      rival: index + 1,
    })),
  };
  /** By the names that files store. */
  readonly modes = [
    new SingleMatch('fair'),
    new TourMatch('tour', this.presets.all),
    new TwoPlayers('versus'),
    new NetworkMatch('online'),
    new Gauntlet('gauntlet', this.presets.all),
  ] as const;

  constructor(private readonly editions = Edition.ALL) {
    this.version = editions.length;
  }

  start(setup: PongSetup, _memo?: Memo, version = this.version): PongGame {
    return new PongGame(setup, undefined, this.editions[version - 1]);
  }

  /** Left then right: "u -", or "312! d" for a whole height to travel to and the button. */
  encode({ left, right }: PongCommand): string {
    const word = ({ aim, button }: PaddleCommand): string =>
      `${typeof aim === 'number' ? aim : PongRules.LETTERS[aim]}${button ? '!' : ''}`;
    return `${word(left)} ${word(right)}`;
  }

  decode(text: string): PongCommand | undefined {
    const match = /^([ud-]|\d{1,3})(!?) ([ud-]|\d{1,3})(!?)$/.exec(text);
    if (!match) return undefined;
    const paddle = (group: number): PaddleCommand => ({
      aim: PongRules.AIMS[match[group] as string] ?? Number(match[group]),
      button: match[group + 1] === '!',
    });
    return { left: paddle(1), right: paddle(3) };
  }

  modeOf({ players, rival, online, gauntlet: isGauntlet }: PongSetup): Mode<PongSetup> {
    const [single, tour, twoPlayers, network, gauntlet] = this.modes;
    if (online) return network;
    if (rival !== undefined) return isGauntlet ? gauntlet : tour;
    return players === 1 ? single : twoPlayers;
  }
}
