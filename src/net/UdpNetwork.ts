import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { DhtGuest } from './dht/DhtGuest.ts';
import { DhtHost } from './dht/DhtHost.ts';
import { isDhtInstalled } from './dht/hyperdht.ts';
import { Endpoint } from './Endpoint.ts';
import type { Role } from './Envelope.ts';
import { hostingAddresses } from './hostingAddresses.ts';
import { JoinCode } from './JoinCode.ts';
import type { Network, Transport } from './Network.ts';
import { UdpTransport } from './UdpTransport.ts';

/** What the command line has said of the network. */
export interface NetworkOptions {
  /** The helper nodes that a match over the internet calls first, as HOST:PORT. */
  readonly firstNodes: readonly string[];
  /** Where hosting on one network listens. */
  readonly address?: string | undefined;
  readonly port?: number | undefined;
}

/** The real network. */
export class UdpNetwork implements Network {
  /** A fixed one, so that a router need be told to forward it only once. */
  static readonly USUAL_PORT = JoinCode.USUAL_PORT;

  readonly randomBytes = randomBytes;

  constructor(
    private readonly now: () => number,
    private readonly options: NetworkOptions,
  ) {}

  get addresses(): readonly string[] {
    return this.options.address ? [this.options.address] : hostingAddresses(networkInterfaces());
  }

  get internetProblem(): string | undefined {
    return isDhtInstalled()
      ? undefined
      : 'The optional package hyperdht is missing. Install Arcade again, or in a checkout run npm ci.';
  }

  meet(role: Role, secret: Buffer): Transport {
    return new (role === 'host' ? DhtHost : DhtGuest)(this.options.firstNodes, secret, this.now);
  }

  listen(address: string, port = this.options.port): UdpTransport {
    const ports = port === undefined ? [UdpNetwork.USUAL_PORT, 0] : [port];
    return new UdpTransport({ listen: ports.map((one) => new Endpoint(address, one)) }, this.now);
  }

  connect(to: Endpoint): UdpTransport {
    return new UdpTransport({ connect: to }, this.now);
  }
}
