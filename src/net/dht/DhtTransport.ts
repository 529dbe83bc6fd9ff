import { setTimeout as sleep } from 'node:timers/promises';
import { Endpoint } from '../Endpoint.ts';
import { Envelope } from '../Envelope.ts';
import type { Datagram, Stage, Transport } from '../Network.ts';
import { type DhtNode, type DhtSocket, openNode } from './hyperdht.ts';

/** One end of a line through both players' routers. Helper nodes introduce the two, and then carry nothing. */
export abstract class DhtTransport implements Transport {
  protected static readonly NO_INTERNET =
    'No helper node answers. Check that you are online, and that no firewall blocks UDP.';
  /** A match sends 60 packets a second, so a line that is silent for this long is worth replacing. */
  private static readonly SILENT_MS = 2000;
  private static readonly MAX_WAITING = 1024;
  private static readonly MAX_LINES = 8;
  /** For a goodbye to go out. */
  private static readonly LINGER_MS = 200;

  stage: Stage = 'helpers';
  local: Endpoint | undefined;
  problem: string | undefined;
  protected isClosed = false;
  /** The oldest first. A line has no address that the game could use, so its number stands for a port. */
  protected readonly lines = new Map<number, DhtSocket>();
  private readonly nodes = new Set<DhtNode>();
  private waiting: Datagram[] = [];
  private linesMade = 0;
  private heardAt: number | undefined;

  constructor(
    private readonly firstNodes: readonly string[],
    protected readonly secret: Buffer,
    protected readonly now: () => number,
  ) {
    // Loading the library takes a moment, so the screen is given time to say what is happening.
    void sleep(50)
      .then(() => (this.isClosed ? undefined : this.open()))
      .catch((error: unknown) => {
        this.problem = `Play over the internet could not start: ${String(error).split('\n')[0]}.`;
      });
  }

  poll(): readonly Datagram[] {
    const { waiting } = this;
    this.waiting = [];
    if (this.isSilent) this.mend();
    return waiting;
  }

  /** With no `to`, it takes the newest line. */
  send(bytes: Buffer, to?: Endpoint): void {
    if (!this.isClosed) this.lines.get(to?.port ?? this.linesMade)?.trySend(bytes);
  }

  close(): void {
    this.isClosed = true;
    setTimeout(() => this.dropNodesBut(), DhtTransport.LINGER_MS);
  }

  /** Whether the other side has been heard, but not lately. */
  protected get isSilent(): boolean {
    return !this.isClosed && this.now() - (this.heardAt ?? Infinity) > DhtTransport.SILENT_MS;
  }

  protected abstract open(): Promise<void>;

  /** Called at each poll for as long as it `isSilent`. */
  protected abstract mend(): void;

  /** Undefined if no helper node answers. */
  protected async joinHelpers(): Promise<DhtNode | undefined> {
    const node = openNode(this.firstNodes);
    this.nodes.add(node);
    await node.fullyBootstrapped();
    if (node.nodes.length > 0 && !this.isClosed) return node;
    this.dropNode(node);
    return undefined;
  }

  protected adopt(socket: DhtSocket): void {
    const from = new Endpoint('internet', ++this.linesMade);
    this.lines.set(from.port, socket);
    this.heardAt = this.now();
    for (const old of [...this.lines.values()].slice(0, -DhtTransport.MAX_LINES)) old.destroy();
    // A line that breaks falls silent, which says the same.
    socket.on('error', () => undefined);
    socket.on('close', () => this.lines.delete(from.port));
    socket.on('message', (bytes: Buffer) => {
      const at = (this.heardAt = this.now());
      if (bytes.length <= Envelope.MAX_BYTES && this.waiting.length < DhtTransport.MAX_WAITING)
        this.waiting.push({ bytes, from, at });
    });
  }

  protected dropNode(node: DhtNode): void {
    if (this.nodes.delete(node)) node.destroy({ force: true }).catch(() => undefined);
  }

  protected dropNodesBut(kept?: DhtNode): void {
    for (const node of this.nodes) if (node !== kept) this.dropNode(node);
  }
}
