import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Endpoint } from '../Endpoint.ts';
import { DhtTransport } from './DhtTransport.ts';
import { type DhtNode, keysOf } from './hyperdht.ts';

type Miss = 'offline' | 'nobody' | 'uncrossable' | 'unlucky';

/** The guest's end. It calls the host, and calls again whenever the line falls silent. */
export class DhtGuest extends DhtTransport {
  private static readonly PATIENCE_MS = 45_000;
  private static readonly PAUSE_MS = 300;
  /** By the library's codes. Any other error is a punch that failed by chance. */
  private static readonly MISSES: Readonly<Partial<Record<string, Miss>>> = {
    PEER_NOT_FOUND: 'nobody',
    PEER_CONNECTION_FAILED: 'nobody',
    HOLEPUNCH_DOUBLE_RANDOMIZED_NATS: 'uncrossable',
    CANNOT_HOLEPUNCH: 'uncrossable',
  };
  /** How often each must happen to be believed. */
  private static readonly TRIES = { offline: 1, nobody: 3, uncrossable: 2, unlucky: Infinity };
  private static readonly UNCROSSABLE =
    'Your two routers cannot be crossed. A VPN or a forwarded port still works: the host then chooses On this network.';
  private static readonly PROBLEMS: Readonly<Record<Miss, string>> = {
    offline: DhtTransport.NO_INTERNET,
    nobody:
      'Nobody hosts this code. A code lasts only while its host waits, so ask your friend for a new one.',
    uncrossable: DhtGuest.UNCROSSABLE,
    unlucky: DhtGuest.UNCROSSABLE,
  };

  private isCalling = false;

  protected async open(): Promise<void> {
    const deadline = this.now() + DhtGuest.PATIENCE_MS;
    const misses: Miss[] = [];
    while (!this.isClosed) {
      const miss = await this.call(deadline - this.now());
      if (!miss) return;
      misses.push(miss);
      const isSure = misses.filter((one) => one === miss).length >= DhtGuest.TRIES[miss];
      if (isSure || this.now() >= deadline) {
        this.problem = DhtGuest.PROBLEMS[miss];
        return;
      }
    }
  }

  /** The old line is kept meanwhile, since it may come back by itself. The session decides when to give up. */
  protected mend(): void {
    if (this.isCalling) return;
    this.isCalling = true;
    void this.call(DhtGuest.PATIENCE_MS / 3)
      .catch(() => undefined)
      .finally(() => (this.isCalling = false));
  }

  /** Each call has a new node, which knows nothing of an address that the machine may no longer have. */
  private async call(patienceMs: number): Promise<Miss | undefined> {
    const node = await this.joinHelpers();
    const miss = node ? await this.dial(node, patienceMs) : 'offline';
    if (node && miss) this.dropNode(node);
    if (miss) await sleep(DhtGuest.PAUSE_MS, undefined, { ref: !this.isClosed });
    return miss;
  }

  private async dial(node: DhtNode, patienceMs: number): Promise<Miss | undefined> {
    if (this.stage === 'helpers') this.stage = 'friend';
    const socket = node.connect(keysOf(this.secret, 'host').publicKey, {
      keyPair: keysOf(this.secret, 'guest'),
      holepunch: () => Boolean((this.stage = 'routers')),
    });
    socket.on('error', () => undefined);
    try {
      await once(socket, 'open', {
        signal: AbortSignal.timeout(Math.max(1, Math.round(patienceMs))),
      });
    } catch (error) {
      socket.destroy();
      return DhtGuest.MISSES[(error as NodeJS.ErrnoException).code ?? ''] ?? 'unlucky';
    }
    this.adopt(socket);
    this.dropNodesBut(node);
    this.local = new Endpoint('internet', 0);
    return undefined;
  }
}
