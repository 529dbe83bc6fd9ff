import * as v from 'valibot';
import { wholeNumberSchema } from '../../model/Game.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import type { Rules } from '../../model/Rules.ts';
import { Envelope } from '../Envelope.ts';
import type { Datagram, Transport } from '../Network.ts';
import { type Arrival, Connection, type JoinFailure } from './Connection.ts';
import { Protocol, type Update } from './Protocol.ts';

/** The guest's end. It says hello until the host answers, or until it is plain that nobody will. */
export class GuestConnection extends Connection {
  private static readonly HELLO_EVERY_MS = 150;
  private static readonly PATIENCE_MS = 4000;

  #setup: PongSetup | undefined;
  #failure: JoinFailure | undefined;
  #round = 0;
  private latest = 0;
  private startedAt: number | undefined;
  private greetedAt = -Infinity;

  /** `id` tells this visit from any other with the same code: six random bytes. */
  constructor(
    transport: Transport,
    secret: Buffer,
    private readonly id: number,
    private readonly rules: Rules<PongGame>,
  ) {
    super(transport, new Envelope(secret, 'guest'));
  }

  get setup(): PongSetup | undefined {
    return this.#setup;
  }

  get round(): number {
    return this.#round;
  }

  get failure(): JoinFailure | undefined {
    return this.#failure;
  }

  poll(now: number): Arrival[] {
    const arrivals = this.transport.poll().flatMap((datagram) => this.read(datagram) ?? []);
    if (!this.#setup && !this.#failure) this.greet(now);
    return arrivals;
  }

  send(update: Update): void {
    this.post(update, this.id);
  }

  private greet(now: number): void {
    // A line over the internet may take a while to open, and says itself if it cannot.
    if (!this.transport.local) return;
    if (now - (this.startedAt ??= now) > GuestConnection.PATIENCE_MS) this.#failure = 'nobody';
    else if (now - this.greetedAt >= GuestConnection.HELLO_EVERY_MS) {
      this.greetedAt = now;
      this.post({ type: 'hello', rules: this.rules.version }, this.id);
    }
  }

  private read({ bytes, at }: Datagram): Arrival | undefined {
    const letter = this.envelope.open(bytes);
    if (letter?.guest !== this.id || letter.sequence <= this.latest) return undefined;
    const missed = letter.sequence - this.latest - 1;
    const message =
      letter.version === Protocol.VERSION
        ? Protocol.read(letter.body)
        : ({
            type: 'refusal',
            reason: letter.version < Protocol.VERSION ? 'oldHost' : 'oldGuest',
          } as const);
    if (message) this.latest = letter.sequence;
    if (message?.type === 'refusal') this.#failure = message.reason;
    if (message?.type === 'welcome') this.accept(message.setup);
    return message?.type === 'update' ? { update: message, at, missed } : undefined;
  }

  /** The host's options are trusted no more than a file's. */
  private accept(offer: unknown): void {
    const round = v.is(v.object({ round: wholeNumberSchema(1, 0xffff) }), offer) ? offer.round : 0;
    if (this.#setup && round <= this.#round) return;
    this.#round = round;
    const { success, output } = v.safeParse(this.rules.setupSchema, offer);
    const setup = success ? output : undefined;
    if (setup?.online && setup.players === 2 && !('rival' in setup)) this.#setup = setup;
    else this.#failure = 'options';
  }
}
