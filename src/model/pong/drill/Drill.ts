import { Point } from '../../Point.ts';
import { ticksIn } from '../../time.ts';
import { Ball } from '../Ball.ts';
import { Court, type Side, SIDES } from '../Court.ts';
import type { MatchState, PongCommand } from '../Match.ts';
import { type PongEvent, PongGame } from '../PongGame.ts';
import { type Assists, PLAIN_SETUP, TUNING } from '../PongSetup.ts';
import type { Stance } from '../smash/tips/Stance.ts';
import { TipSmash } from '../smash/tips/TipSmash.ts';
import { Feeder } from './Feeder.ts';

export const TASKS = ['smash', 'bend', 'block'] as const;
export type Task = (typeof TASKS)[number];
/** What went wrong with a ball. */
export type Slip = 'missed' | 'unpressed' | 'late' | 'straight' | 'pressed';

/** Teaches the smash by fed balls, under the real rule. A task gets a few balls, and then the next one begins. */
export class Drill {
  private static readonly TRIES = 3;
  /** Before a task's first ball, before another try, and after a ball. */
  private static readonly WAIT = { first: ticksIn(2.5), again: ticksIn(1), after: ticksIn(1.25) };
  /** The pixels of tips that each ball starts with, and the fewest that must be burnt. */
  private static readonly TIPS = { given: 24, least: 8 };
  private static readonly BANK_SLOPE = 0.55;

  readonly game: PongGame;
  private readonly empty: MatchState;
  private readonly feeder: Feeder;
  /** For each task that is over, whether it was done. */
  #marks: readonly boolean[] = [];
  #verdict: Slip | 'done' | undefined;
  private tries = 0;
  private phase: 'before' | 'ball' | 'after' = 'before';
  private wait = Drill.WAIT.first;

  constructor(
    private readonly side: Side,
    assists: Assists = {},
  ) {
    this.game = new PongGame({ ...PLAIN_SETUP, ...assists, side, smash: true }, SIDES);
    this.empty = { ...this.game.match.save(), ticksToServe: 0 };
    this.feeder = new Feeder(Court.opposite(side));
    this.clear();
  }

  /** None once all are over. */
  get task(): Task | undefined {
    return TASKS[this.#marks.length];
  }

  get marks(): readonly boolean[] {
    return this.#marks;
  }

  /** On this task's latest ball. */
  get verdict(): Slip | 'done' | undefined {
    return this.#verdict;
  }

  get isOver(): boolean {
    return !this.task && this.wait === 0;
  }

  /** Plays one tick. Only the learner's side of the command counts. */
  step(command: PongCommand): readonly PongEvent[] {
    const { feeder, game, stance } = this;
    const { bend } = stance;
    const full = { ...command, [feeder.side]: feeder.decide(game.match) };
    const events = game.match.step(full).filter(({ type }) => type !== 'count');
    if (this.phase === 'ball') for (const event of events) this.judge(event, bend !== 0);
    else if (--this.wait === 0) this.goOn();
    return events;
  }

  private get stance(): Stance {
    return (TipSmash.of(this.game.match) as TipSmash).stanceOf(this.side);
  }

  private judge(event: PongEvent, isBent: boolean): void {
    const { task, side, feeder } = this;
    if (!('side' in event)) return;
    if (event.type === 'point') this.end(event.side === side ? 'done' : 'missed');
    else if (event.type === 'hit' && event.side !== side) this.end('late');
    else if (event.type === 'hit') this.end(task === 'block' ? 'done' : 'unpressed');
    else if (event.type !== 'smash') return;
    else if (task === 'block') this.end('pressed');
    else if ((event.burnt ?? 0) < Drill.TIPS.least) this.end('late');
    else if (task === 'smash') this.end('done');
    else if (isBent) feeder.isFooled = true;
    else this.end('straight');
  }

  private end(verdict: Slip | 'done'): void {
    this.#verdict = verdict;
    this.phase = 'after';
    this.wait = Drill.WAIT.after;
  }

  private goOn(): void {
    if (this.phase === 'before') {
      if (this.task) this.feed();
      return;
    }
    const isDone = this.#verdict === 'done';
    if (isDone || this.tries === Drill.TRIES) {
      this.#marks = [...this.#marks, isDone];
      this.#verdict = undefined;
      this.tries = 0;
    }
    this.phase = 'before';
    this.wait = this.tries === 0 ? Drill.WAIT.first : Drill.WAIT.again;
    this.clear();
  }

  private feed(): void {
    const { side, feeder } = this;
    const { paddle } = this.game.match.players[feeder.side];
    const position = new Point(
      Court.face(feeder.side) + Court.toward(side) * Ball.RADIUS,
      paddle.y,
    );
    const slope = this.task === 'block' ? Drill.BANK_SLOPE : 0;
    const speed = TUNING.normal.serveSpeed;
    this.game.match.addBall(new Ball({ position, heading: side, slope, speed }));
    this.phase = 'ball';
    this.tries++;
  }

  /** Takes the ball and the score away, and leaves the paddles where they are. */
  private clear(): void {
    const { match } = this.game;
    const { empty, stance } = this;
    const kept = (side: Side): MatchState[Side] => ({
      ...empty[side],
      paddle: match.players[side].paddle.save(),
    });
    match.restore({ ...empty, left: kept('left'), right: kept('right') });
    stance.restore({ ...stance.save([]), tips: Drill.TIPS.given }, []);
    this.feeder.isFooled = false;
  }
}
