import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { Endpoint } from './Endpoint.ts';
import type { Network } from './Network.ts';
import { UdpTransport } from './UdpTransport.ts';

/** Where the command line has said that hosting listens. */
export interface HostingPlace {
  readonly address?: string | undefined;
  readonly port?: number | undefined;
}

/** The real network. */
export class UdpNetwork implements Network {
  /** A fixed one, so that a router need be told to forward it only once. */
  static readonly USUAL_PORT = 47_011;

  readonly randomBytes = randomBytes;

  constructor(
    private readonly now: () => number,
    private readonly place: HostingPlace = {},
  ) {}

  /** IPv4 before IPv6, and this machine alone last. A link-local address is of no use to a guest. */
  get addresses(): readonly string[] {
    if (this.place.address) return [this.place.address];
    const usable = Object.values(networkInterfaces())
      .flatMap((list) => list ?? [])
      .filter(({ internal, scopeid }) => !internal && !scopeid)
      .sort((a, b) => Number(a.family === 'IPv6') - Number(b.family === 'IPv6'));
    return [...new Set([...usable.map(({ address }) => address), '127.0.0.1'])];
  }

  listen(address: string, port = this.place.port): UdpTransport {
    const ports = port === undefined ? [UdpNetwork.USUAL_PORT, 0] : [port];
    return new UdpTransport({ listen: ports.map((one) => new Endpoint(address, one)) }, this.now);
  }

  connect(to: Endpoint): UdpTransport {
    return new UdpTransport({ connect: to }, this.now);
  }
}
