import { createSocket, type Socket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { Endpoint } from './Endpoint.ts';
import { Envelope } from './Envelope.ts';
import type { Datagram, Transport } from './Network.ts';

/** A real UDP socket. */
export class UdpTransport implements Transport {
  /** Far more than a peer sends between two polls. A flood beyond it is dropped. */
  private static readonly MAX_WAITING = 1024;

  /** Settles once it is open, or has its `problem`. */
  readonly opened: Promise<void>;
  #local: Endpoint | undefined;
  #problem: string | undefined;
  private socket: Socket | undefined;
  private peer: Endpoint | undefined;
  private waiting: Datagram[] = [];
  private sending = 0;
  private isClosed = false;

  /** It listens at the first of `listen` that it can have, or else is for talking to `connect`. */
  constructor(
    where: { readonly listen: readonly Endpoint[] } | { readonly connect: Endpoint },
    private readonly now: () => number,
  ) {
    this.opened = 'listen' in where ? this.bind(where.listen) : this.connect(where.connect);
  }

  get local(): Endpoint | undefined {
    return this.#local;
  }

  get problem(): string | undefined {
    return this.#problem;
  }

  poll(): readonly Datagram[] {
    const { waiting } = this;
    this.waiting = [];
    return waiting;
  }

  /** A packet that cannot be sent is as good as lost on the way, which the protocol allows for. */
  send(bytes: Buffer, to = this.peer): void {
    if (!this.socket || !to || to.port === 0 || this.isClosed) return;
    this.sending++;
    this.socket.send(bytes, to.port, to.address, () => {
      this.sending--;
      if (this.isClosed) this.close();
    });
  }

  /** Lets a goodbye that is on its way go out first. */
  close(): void {
    this.isClosed = true;
    if (this.sending > 0) return;
    this.socket?.close();
    this.socket = undefined;
  }

  private async connect({ address: name, port }: Endpoint): Promise<void> {
    const found = await lookup(name, { all: true }).catch(() => []);
    const { address, family } = found.find((one) => one.family === 4) ?? found[0] ?? {};
    if (!address || !Endpoint.isOneMachine(address)) {
      this.#problem = `No machine is called ${name}.`;
      return;
    }
    const [loopback, any] = family === 4 ? ['127.0.0.1', '0.0.0.0'] : ['::1', '::'];
    this.peer = new Endpoint(address, port);
    await this.bind([new Endpoint(/^(127\.|::1$)/.test(address) ? loopback : any, 0)]);
  }

  private async bind(places: readonly Endpoint[]): Promise<void> {
    let cause = '';
    for (const place of places) {
      const socket = createSocket(isIP(place.address) === 6 ? 'udp6' : 'udp4');
      try {
        await once(socket.bind(place.port, place.address), 'listening');
        this.adopt(socket);
        return;
      } catch (error) {
        socket.close();
        cause = this.explain(error as NodeJS.ErrnoException, place);
      }
    }
    this.#problem = cause;
  }

  private adopt(socket: Socket): void {
    const { address, port } = socket.address();
    this.socket = socket;
    this.#local = new Endpoint(address, port);
    // Some systems report an unreachable peer here. Its silence says the same.
    socket.on('error', () => undefined);
    socket.on('message', (bytes, from) => {
      if (bytes.length <= Envelope.MAX_BYTES && this.waiting.length < UdpTransport.MAX_WAITING)
        this.waiting.push({ bytes, from: new Endpoint(from.address, from.port), at: this.now() });
    });
    if (this.isClosed) this.close();
  }

  private explain({ code, message }: NodeJS.ErrnoException, { address, port }: Endpoint): string {
    if (code === 'EADDRINUSE')
      return `Port ${port} is in use by another program. Choose another port.`;
    if (code === 'EACCES')
      return `This system does not let games use port ${port}. Choose one above 1023.`;
    if (code === 'EADDRNOTAVAIL') return `${address} is not an address of this machine.`;
    return `The network could not be opened: ${message}.`;
  }
}
