import type { Choices } from '../../model/Options.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import type { Endpoint } from '../Endpoint.ts';
import type { Envelope } from '../Envelope.ts';
import type { Transport } from '../Network.ts';
import { type Message, Protocol, type Refusal, type Update } from './Protocol.ts';

/** Why two players did not meet. */
export type JoinFailure = Refusal | 'nobody' | 'options';

export interface Arrival {
  readonly update: Update;
  readonly at: number;
  /** How many of the sender's packets were lost or overtaken just before it. */
  readonly missed: number;
}

/**
 * One end of the line between two players. It sees to the meeting, and then passes on only the other
 * player's updates, each newer than the one before.
 */
export abstract class Connection {
  /** The match from this end's side, once the two have met. A new guest brings a new one, and so do new rules. */
  abstract readonly setup: PongSetup | undefined;
  /** The number of the match that `setup` is for. It jumps when the host changes the rules. */
  abstract readonly round: number;
  abstract readonly failure: JoinFailure | undefined;
  private sequence = 0;

  constructor(
    readonly transport: Transport,
    protected readonly envelope: Envelope,
  ) {}

  /** Reads what has arrived, and answers whatever belongs to the meeting. */
  abstract poll(now: number): Arrival[];

  abstract send(update: Update): void;

  /** Only the host's end has it. The new rules hold from this `round` on. */
  changeRules?(choices: Choices, round: number): void;

  protected post(message: Message, guest: number, to?: Endpoint): void {
    const body = Protocol.write(message);
    const letter = { version: Protocol.VERSION, guest, sequence: ++this.sequence, body };
    this.transport.send(this.envelope.seal(letter), to);
  }
}
