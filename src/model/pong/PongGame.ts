import type { Game, Outcome } from '../Game.ts';
import type { ComputerPlayer, ComputerState } from './ComputerPlayer.ts';
import { Court, type Side, SIDES } from './Court.ts';
import { Edition, type PongAdditions } from './Edition.ts';
import { Match, type MatchEvent, type MatchState, type PongCommand } from './Match.ts';
import type { Aim } from './Paddle.ts';
import type { Assists, PongSetup } from './PongSetup.ts';

export type PongEvent = MatchEvent<PongAdditions> | { readonly type: 'won' | 'lost' };

export interface PongState {
  readonly match: MatchState;
  readonly computers: readonly ComputerState[];
}

/** A match with the computer in any seat that no human has. A command is one tick. */
export class PongGame implements Game<PongSetup> {
  static readonly IDLE: PongCommand = {
    left: { aim: 'still', button: false },
    right: { aim: 'still', button: false },
  };

  readonly match: Match<PongAdditions>;
  private readonly computers: readonly ComputerPlayer[];

  constructor(
    readonly setup: PongSetup,
    readonly humans: readonly Side[] = setup.players === 2 ? SIDES : [setup.side],
    edition = Edition.LATEST,
  ) {
    this.match = new Match(setup, edition.extrasFor(setup));
    this.computers = SIDES.filter((side) => !humans.includes(side)).map((side) =>
      edition.computerFor(side, setup),
    );
  }

  /** Whether the button counts for as long as it is down, and not only when it is pressed. */
  get isButtonHeld(): boolean {
    return this.match.extras.some(({ isButtonHeld }) => isButtonHeld);
  }

  /** As seen from `setup.side`, with two players too. */
  get outcome(): Outcome {
    const { winner } = this.match;
    if (!winner) return 'unfinished';
    return winner === this.setup.side ? 'won' : 'lost';
  }

  get score(): readonly number[] {
    return SIDES.map((side) => this.match.players[side].points);
  }

  /** The lead in points. */
  get merit(): number {
    const { side } = this.setup;
    return this.match.players[side].points - this.match.players[Court.opposite(side)].points;
  }

  get highlight(): number {
    return this.match.highlights.longestRally;
  }

  get assists(): Assists | undefined {
    const { speed, largePaddle } = this.setup;
    return speed || largePaddle ? { speed, largePaddle } : undefined;
  }

  get winner(): Side | undefined {
    return this.humans.length === 2 && !this.setup.online ? this.match.winner : undefined;
  }

  apply(command: PongCommand): readonly PongEvent[] | 'game-over' | 'bad-command' {
    if (this.match.winner) return 'game-over';
    if (!this.isRecordable(command.left.aim) || !this.isRecordable(command.right.aim))
      return 'bad-command';
    const full = { ...command };
    for (const computer of this.computers) full[computer.side] = computer.decide(this.match);
    const events = this.match.step(full);
    return this.outcome === 'unfinished' ? events : [...events, { type: this.outcome }];
  }

  save(): PongState {
    const { match } = this;
    return { match: match.save(), computers: this.computers.map((one) => one.save(match.balls)) };
  }

  restore({ match, computers }: PongState): void {
    this.match.restore(match);
    computers.forEach((state, index) => this.computers[index]?.restore(state, this.match.balls));
  }

  fingerprint(): string {
    const { players, balls, highlights } = this.match;
    return [
      ...SIDES.flatMap((side) => [players[side].points, players[side].paddle.y]),
      ...balls.flatMap(({ position, slope, speed }) => [position.x, position.y, slope, speed]),
      highlights.longestRally,
    ].join();
  }

  /** A recording holds a height as up to three digits. */
  private isRecordable(aim: Aim): boolean {
    if (typeof aim === 'number') return Number.isInteger(aim) && aim >= 0 && aim < 1000;
    return ['up', 'down', 'still'].includes(aim);
  }
}
