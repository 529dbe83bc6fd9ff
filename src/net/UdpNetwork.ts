import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { Endpoint } from './Endpoint.ts';
import { hostingAddresses } from './hostingAddresses.ts';
import { JoinCode } from './JoinCode.ts';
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
  static readonly USUAL_PORT = JoinCode.USUAL_PORT;

  readonly randomBytes = randomBytes;

  constructor(
    private readonly now: () => number,
    private readonly place: HostingPlace = {},
  ) {}

  get addresses(): readonly string[] {
    return this.place.address ? [this.place.address] : hostingAddresses(networkInterfaces());
  }

  listen(address: string, port = this.place.port): UdpTransport {
    const ports = port === undefined ? [UdpNetwork.USUAL_PORT, 0] : [port];
    return new UdpTransport({ listen: ports.map((one) => new Endpoint(address, one)) }, this.now);
  }

  connect(to: Endpoint): UdpTransport {
    return new UdpTransport({ connect: to }, this.now);
  }
}
