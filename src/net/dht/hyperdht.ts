import { hkdfSync } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import type { Role } from '../Envelope.ts';

// As much of `hyperdht` as is used. It has no types of its own, and is loaded only when it is wanted.

export interface KeyPair {
  readonly publicKey: Buffer;
}

/** An encrypted line. It emits `open`, `message`, `error` and `close`. */
export interface DhtSocket extends EventEmitter {
  trySend(bytes: Buffer): void;
  destroy(): void;
}

export interface DhtServer {
  listen(keys: KeyPair): Promise<unknown>;
  /** Tells the helper nodes again where it is. */
  refresh(): void;
  close(): Promise<void>;
}

export interface DhtNode {
  /** The helper nodes that have answered. */
  readonly nodes: { readonly length: number };
  fullyBootstrapped(): Promise<void>;
  createServer(
    options: { firewall(key: Buffer): boolean },
    onLine: (socket: DhtSocket) => void,
  ): DhtServer;
  connect(key: Buffer, options: { keyPair: KeyPair; holepunch(): boolean }): DhtSocket;
  destroy(options: { force: boolean }): Promise<void>;
}

interface HyperDht {
  new (options: {
    bootstrap: readonly string[];
    host: string;
    randomPunchInterval: number;
  }): DhtNode;
  keyPair(seed: Buffer): KeyPair;
}

const require = createRequire(import.meta.url);

export function isDhtInstalled(): boolean {
  try {
    return Boolean(require.resolve('hyperdht'));
  } catch {
    return false;
  }
}

/** It calls only `firstNodes`, and those that they name. The library would take a missing list for the public one. */
export function openNode(firstNodes: readonly string[]): DhtNode {
  const isPrivate = firstNodes.every((node) => node.startsWith('127.'));
  return new (require('hyperdht') as HyperDht)({
    bootstrap: [...firstNodes],
    host: isPrivate ? '127.0.0.1' : '0.0.0.0',
    // Its pause of 20 s between hard punches is for servers with many peers, and would outlast a held match.
    randomPunchInterval: 1,
  });
}

/** Both sides work out both pairs from the code, so each knows whom to let in. */
export function keysOf(secret: Buffer, role: Role): KeyPair {
  const seed = hkdfSync('sha256', secret, '', `arcade ${role}`, 32);
  return (require('hyperdht') as HyperDht).keyPair(Buffer.from(seed));
}
