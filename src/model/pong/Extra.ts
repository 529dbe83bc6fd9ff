import type { Random } from '../Random.ts';
import type { Ball } from './Ball.ts';
import type { Side } from './Court.ts';
import type { PaddleCommand } from './Paddle.ts';
import type { Player, Shot } from './Player.ts';

/** The kinds of return, and the events, that extras add to the plain game's. */
export interface Additions {
  readonly shot: string;
  /** Fields that an extra puts in a shot, and that its event then has. */
  readonly facts?: object;
  readonly event: object;
}

/** What an extra may see of its match, and do to it. */
export interface Table {
  readonly balls: readonly Ball[];
  readonly players: Readonly<Record<Side, Player>>;
  addBall(ball: Ball): void;
  fitPaddle(side: Side): void;
}

/**
 * A rule that a match is handed on top of the plain ones. It has only the methods that it needs. They are
 * listed in the order of a tick, and the match calls each on its extras in turn.
 */
export interface Extra<A extends Additions = Additions> {
  /** Whether the button counts for as long as it is down, and not only when it is pressed. */
  readonly isButtonHeld?: boolean;
  /** Sees a command before the paddle does. Gives the share of its speed that the paddle has. */
  pace?(side: Side, command: PaddleCommand, table: Table): number;
  /** The paddle has moved. */
  steered?(side: Side, command: PaddleCommand, table: Table): A['event'] | undefined;
  /** A tick of a rally goes by. */
  age?(): void;
  /** Changes the length that a paddle would have. */
  lengthOf?(side: Side, length: number): number;
  /** A ball has flown, and has yet to meet a paddle. */
  deflect?(ball: Ball, random: Random, table: Table): A['event'] | undefined;
  /** A ball is level with the paddle that it heads for, and clear of it. */
  missed?(ball: Ball): A['event'] | undefined;
  /** Changes the return that a ball is about to get. */
  shape?(shot: Shot<A['shot']>, ball: Ball, table: Table): Shot<A['shot']>;
  /** The ball has had this return. */
  returned?(side: Side, shot: Shot<A['shot']>, ball: Ball, table: Table): void;
  /** A ball has ended its move. */
  moved?(ball: Ball, table: Table): A['event'] | undefined;
  /** A point has been won, and its ball is gone. */
  scored?(table: Table): void;

  /** Fields that it adds to the state of a side. */
  saveSide?(side: Side, table: Table): object;
  restoreSide?(side: Side, state: object, table: Table): void;
  /** Fields that it adds to the state of the court. */
  saveField?(): object;
  restoreField?(state: object): void;
}
