import { Court } from '../../model/pong/Court.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import type { Endpoint } from '../Endpoint.ts';
import { Envelope } from '../Envelope.ts';
import type { Datagram, Transport } from '../Network.ts';
import { Connection, type Arrival } from './Connection.ts';
import { Protocol, type Message, type Refusal, type Update } from './Protocol.ts';

/** The host's end. The first guest to answer its welcome gets the other paddle. */
export class HostConnection extends Connection {
  /** Forgetting a visitor would let their old packets in again, so past this many none is answered. */
  private static readonly MAX_VISITORS = 256;

  readonly rebuff = undefined;
  /** The latest sequence number of everyone who has shown the secret. */
  private readonly visitors = new Map<number, number>();
  private guest: { readonly id: number; readonly at: Endpoint } | undefined;
  #turnedAway: Refusal | undefined;

  constructor(
    transport: Transport,
    secret: Buffer,
    private readonly offer: PongSetup,
    private readonly rulesVersion: number,
  ) {
    super(transport, new Envelope(secret, 'host'));
  }

  get setup(): PongSetup | undefined {
    return this.guest && this.offer;
  }

  /** Why the latest visitor to be refused was. */
  get turnedAway(): Refusal | undefined {
    return this.#turnedAway;
  }

  poll(): Arrival[] {
    return this.transport.poll().flatMap((datagram) => this.read(datagram) ?? []);
  }

  send(update: Update): void {
    if (this.guest) this.post(update, this.guest.id, this.guest.at);
  }

  private read({ bytes, from, at }: Datagram): Arrival | undefined {
    const letter = this.envelope.open(bytes);
    if (!letter) return undefined;
    const { guest: id, sequence, version, body } = letter;
    const latest = this.visitors.get(id);
    const isNew =
      latest === undefined ? this.visitors.size < HostConnection.MAX_VISITORS : sequence > latest;
    const message = version === Protocol.VERSION ? Protocol.read(body) : 'foreign';
    if (!isNew || !message) return undefined;
    this.visitors.set(id, sequence);

    const reason = this.objectionTo(id, message);
    if (reason) {
      this.#turnedAway = reason;
      this.post({ type: 'refusal', reason }, id, from);
    }
    if (reason || message === 'foreign') return undefined;
    if (message.type === 'hello')
      this.post(
        { type: 'welcome', setup: { ...this.offer, side: Court.opposite(this.offer.side) } },
        id,
        from,
      );
    if (message.type !== 'update' || latest === undefined) return undefined;
    // The address is taken afresh each time, since a router may change the guest's port.
    this.guest = { id, at: from };
    return { update: message, at, missed: sequence - latest - 1 };
  }

  private objectionTo(id: number, message: Message | 'foreign'): Refusal | undefined {
    if (message === 'foreign') return 'protocol';
    if (message.type === 'hello' && message.rules !== this.rulesVersion) return 'rules';
    return this.guest && this.guest.id !== id ? 'full' : undefined;
  }
}
