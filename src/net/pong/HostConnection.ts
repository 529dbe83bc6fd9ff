import type { Choices } from '../../model/Options.ts';
import { Court } from '../../model/pong/Court.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import { Random } from '../../model/Random.ts';
import type { Rules } from '../../model/Rules.ts';
import type { Endpoint } from '../Endpoint.ts';
import { Envelope } from '../Envelope.ts';
import type { Datagram, Transport } from '../Network.ts';
import { type Arrival, Connection } from './Connection.ts';
import { type Message, Protocol, type Refusal, type Update } from './Protocol.ts';

/** Someone who has shown the secret. */
interface Visitor {
  readonly firstHeardAt: number;
  sequence: number;
  heardAt: number;
  /** The match that they have been welcomed to. */
  setup?: PongSetup;
  /** The match that the latest rules are for, and the latest that they are known to have begun. */
  round?: number;
  begun?: number;
}

/**
 * The host's end. The first guest to answer its welcome gets the other paddle. If that guest falls silent,
 * as after a crash, the next to come with the code gets a new match.
 */
export class HostConnection extends Connection {
  /** Forgetting a visitor would let their old packets in again, so past this many none is answered. */
  private static readonly MAX_VISITORS = 256;
  private static readonly GONE_AFTER_MS = 1000;

  readonly failure = undefined;
  private readonly visitors = new Map<number, Visitor>();
  private guest:
    { readonly id: number; readonly at: Endpoint; readonly visitor: Visitor } | undefined;
  #turnedAway: Refusal | undefined;

  constructor(
    transport: Transport,
    secret: Buffer,
    private offer: PongSetup,
    private readonly rules: Pick<Rules<PongGame>, 'version'>,
  ) {
    super(transport, new Envelope(secret, 'host'));
  }

  get setup(): PongSetup | undefined {
    return this.guest?.visitor.setup;
  }

  get round(): number {
    return this.guest?.visitor.round ?? 0;
  }

  /** Why the latest visitor to be refused was. */
  get turnedAway(): Refusal | undefined {
    return this.#turnedAway;
  }

  poll(): Arrival[] {
    return this.transport.poll().flatMap((datagram) => this.read(datagram) ?? []);
  }

  send(update: Update): void {
    if (!this.guest) return;
    const { visitor, id, at } = this.guest;
    if ((visitor.begun ?? 0) < this.round) this.welcome(visitor, id, at);
    this.post(update, id, at);
  }

  override changeRules(choices: Choices, round: number): void {
    const { guest, offer, setup } = this;
    if (!guest || !setup) return;
    this.offer = {
      ...offer,
      ...choices,
      players: 2,
      seed: Random.seedAfter((setup.seed + round) % Random.MAX_SEED),
    };
    Object.assign(guest.visitor, { setup: this.offer, round });
  }

  private read({ bytes, from, at }: Datagram): Arrival | undefined {
    const letter = this.envelope.open(bytes);
    if (!letter) return undefined;
    const { guest: id, sequence, version, body } = letter;
    const known = this.visitors.get(id);
    const isNew = known
      ? sequence > known.sequence
      : this.visitors.size < HostConnection.MAX_VISITORS;
    const message = version === Protocol.VERSION ? Protocol.read(body) : 'foreign';
    if (!isNew || !message) return undefined;
    const visitor = known ?? { firstHeardAt: at, sequence, heardAt: at };
    const missed = sequence - visitor.sequence - 1;
    this.visitors.set(id, Object.assign(visitor, { sequence, heardAt: at }));

    const reason = this.objectionTo(visitor, message, version);
    if (reason && reason !== 'wait') {
      this.#turnedAway = reason;
      this.post({ type: 'refusal', reason }, id, from);
    }
    if (reason || message === 'foreign') return undefined;
    if (message.type === 'hello') this.welcome(visitor, id, from);
    if (message.type !== 'update' || !visitor.setup) return undefined;
    visitor.begun = message.round;
    // The address is taken afresh each time, since a router may change the guest's port.
    this.guest = { id, at: from, visitor };
    return { update: message, at, missed };
  }

  private welcome(visitor: Visitor, id: number, at: Endpoint): void {
    const { offer, setup: before } = this;
    const seed = before ? Random.seedAfter(before.seed) : offer.seed;
    visitor.setup ??= { ...offer, seed };
    const setup = {
      ...visitor.setup,
      side: Court.opposite(visitor.setup.side),
      round: visitor.round,
    };
    this.post({ type: 'welcome', setup }, id, at);
  }

  /** A newcomer waits for its answer until it is plain whether the guest is still there. */
  private objectionTo(
    visitor: Visitor,
    message: Message | 'foreign',
    protocol: number,
  ): Refusal | 'wait' | undefined {
    if (message === 'foreign') return protocol > Protocol.VERSION ? 'oldHost' : 'oldGuest';
    if (message.type === 'hello' && message.rules !== this.rules.version)
      return message.rules > this.rules.version ? 'oldHost' : 'oldGuest';
    const guest = this.guest?.visitor;
    if (!guest || guest === visitor) return undefined;
    if (guest.heardAt > visitor.firstHeardAt) return 'full';
    return visitor.heardAt - guest.heardAt < HostConnection.GONE_AFTER_MS ? 'wait' : undefined;
  }
}
