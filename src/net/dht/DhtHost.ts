import { Endpoint } from '../Endpoint.ts';
import { DhtTransport } from './DhtTransport.ts';
import { type DhtServer, keysOf } from './hyperdht.ts';

/** The host's end. It tells the helper nodes where it is, and lets in only the holder of the code. */
export class DhtHost extends DhtTransport {
  private static readonly REFRESH_MS = 4000;

  private server: DhtServer | undefined;
  private refreshedAt = -Infinity;

  override close(): void {
    super.close();
    // The helper nodes then tell a late guest at once that nobody hosts this code.
    this.server?.close().catch(() => undefined);
  }

  protected async open(): Promise<void> {
    const node = await this.joinHelpers();
    if (!node) {
      this.problem = DhtTransport.NO_INTERNET;
      return;
    }
    const guest = keysOf(this.secret, 'guest').publicKey;
    this.server = node.createServer({ firewall: (key) => !guest.equals(key) }, (socket) =>
      this.adopt(socket),
    );
    await this.server.listen(keysOf(this.secret, 'host'));
    this.stage = 'friend';
    this.local = new Endpoint('internet', 0);
  }

  /** It is the guest who calls again, so all that the host can do is to be found, even at a new address. */
  protected mend(): void {
    if (this.now() - this.refreshedAt < DhtHost.REFRESH_MS) return;
    this.refreshedAt = this.now();
    this.server?.refresh();
  }
}
