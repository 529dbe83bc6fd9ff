import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { Endpoint } from '../../../src/net/Endpoint.ts';

/**
 * A network that exists only in memory, and loses, delays, doubles and reorders packets from a seed.
 * `ping` and `jitter` are in milliseconds, and whoever drives it moves `now`.
 */
export class FakeNetwork {
  addresses = ['127.0.0.1'];
  now = 0;
  transports = new Map();
  /** If set, is shown each packet that is sent. */
  tap;

  constructor(seed = 1, line = {}) {
    this.random = new Random(seed, 'fake network');
    this.line = { ping: 0, jitter: 0, loss: 0, duplicates: 0, ...line };
  }

  randomBytes(count) {
    return Buffer.from(range(count).map(() => this.random.whole(0, 255)));
  }

  listen(address, port = 4000) {
    return this.open(new Endpoint(address, port));
  }

  connect(to) {
    return this.open(
      new Endpoint('127.0.0.1', (this.lastPort = (this.lastPort ?? 50_000) + 1)),
      to,
    );
  }

  /** Over the internet, the secret stands for the host's port. */
  meet(role, secret) {
    const host = new Endpoint('127.0.0.1', 100_000 + secret.readUInt32BE());
    return Object.assign(role === 'host' ? this.open(host) : this.connect(host), {
      stage: 'friend',
    });
  }

  /** Puts a packet on its way, whoever it claims to be from. */
  carry(bytes, from, to) {
    const { ping, jitter, loss, duplicates } = this.line;
    const { random } = this;
    for (let copies = random.chance(duplicates) ? 2 : 1; copies > 0; copies--) {
      const at = this.now + Math.max(0, ping / 2 + random.between(-jitter, jitter));
      if (!random.chance(loss)) this.transports.get(to.port)?.inbox.push({ bytes, from, at });
    }
  }

  open(local, peer) {
    if (this.transports.has(local.port))
      return { problem: `Port ${local.port} is in use.`, poll: () => [], close: () => undefined };
    const transport = {
      local,
      inbox: [],
      /** The machine's own clock. */
      timeOf: (time) => time,
      poll: () => {
        const due = transport.inbox.filter(({ at }) => at <= this.now).sort((a, b) => a.at - b.at);
        if (due.length > 0) transport.inbox = transport.inbox.filter(({ at }) => at > this.now);
        return due.map((datagram) => ({ ...datagram, at: transport.timeOf(datagram.at) }));
      },
      send: (bytes, to = peer) => {
        this.tap?.({ bytes, from: local, to });
        this.carry(bytes, local, to);
      },
      close: () =>
        this.transports.get(local.port) === transport && this.transports.delete(local.port),
    };
    this.transports.set(local.port, transport);
    return transport;
  }
}
