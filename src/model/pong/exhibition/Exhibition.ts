import { type Side, SIDES } from '../Court.ts';
import { Match, type PongCommand } from '../Match.ts';
import { PLAIN_SETUP } from '../PongSetup.ts';
import { RivalPlayer } from '../tour/RivalPlayer.ts';
import { rivalOf, type Style } from '../tour/rivals.ts';

/** A short match of the plain game between two rivals. Its number is its seed, so it takes none from the player's games. */
export class Exhibition {
  /** Those whose habits need no option. */
  private static readonly PAIRS = [
    { left: 2, right: 7 },
    { left: 8, right: 4 },
    { left: 7, right: 3 },
    { left: 4, right: 2 },
  ] as const;

  readonly rivals: Readonly<Record<Side, number>>;
  readonly match: Match;
  private readonly players: readonly RivalPlayer[];

  constructor(readonly number = 0) {
    const { PAIRS } = Exhibition;
    this.rivals = PAIRS[number % PAIRS.length] ?? PAIRS[0];
    this.match = new Match({ ...PLAIN_SETUP, points: 3, seed: number });
    this.players = SIDES.map(
      (side) =>
        new RivalPlayer(side, number, rivalOf({ rival: this.rivals[side] })?.style as Style),
    );
  }

  step(): void {
    const commands = this.players.map((player) => [player.side, player.decide(this.match)]);
    this.match.step(Object.fromEntries(commands) as PongCommand);
  }
}
