import type { Endpoint } from './Endpoint.ts';
import type { Role } from './Envelope.ts';

export interface Datagram {
  readonly bytes: Buffer;
  readonly from: Endpoint;
  /** When it arrived, in milliseconds on the game's clock. */
  readonly at: number;
}

/** How far a line over the internet has got: to the helper nodes, to the friend, or through the two routers. */
export type Stage = 'helpers' | 'friend' | 'routers';

/** A socket that is asked, and never calls back, so that the game loop stays the one owner of events. */
export interface Transport {
  readonly stage?: Stage;
  /** Where it listens, once it is open. */
  readonly local: Endpoint | undefined;
  /** Why it could not be opened, as a sentence for the player. */
  readonly problem: string | undefined;
  /** What has arrived since the previous call. */
  poll(): readonly Datagram[];
  /** With no `to`, it goes to the machine that the transport was connected to. */
  send(bytes: Buffer, to?: Endpoint): void;
  close(): void;
}

/** The machine's network. Nothing is open until a transport is asked for. */
export interface Network {
  /** Those that hosting can listen on, the likeliest first. */
  readonly addresses: readonly string[];
  /** With no `port`, it takes the usual one, or any that is free. */
  listen(address: string, port?: number): Transport;
  connect(to: Endpoint): Transport;
  /** Why there can be no match over the internet, as a sentence for the player. Asking sends nothing. */
  readonly internetProblem: string | undefined;
  /** A line over the internet to whoever has the same secret and the other role. */
  meet(role: Role, secret: Buffer): Transport;
  /** Bytes that nobody can guess. */
  randomBytes(count: number): Buffer;
}
