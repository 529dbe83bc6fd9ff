import type { Endpoint } from './Endpoint.ts';

export interface Datagram {
  readonly bytes: Buffer;
  readonly from: Endpoint;
  /** When it arrived, in milliseconds on the game's clock. */
  readonly at: number;
}

/** A socket that is asked, and never calls back, so that the game loop stays the one owner of events. */
export interface Transport {
  /** Where it listens, once it does. */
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
  /** Bytes that nobody can guess. */
  randomBytes(count: number): Buffer;
}
