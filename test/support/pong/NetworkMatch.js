import { DIFFICULTIES } from '../../../src/model/Game.ts';
import { Random } from '../../../src/model/Random.ts';
import { GuestConnection } from '../../../src/net/pong/GuestConnection.ts';
import { HostConnection } from '../../../src/net/pong/HostConnection.ts';
import { Session } from '../../../src/net/pong/Session.ts';
import { FakeNetwork } from './FakeNetwork.js';
import { COMBINATIONS, pongSetup } from '../games.js';
import { RULES } from '../rules.js';
import { ScriptedPlayer } from './ScriptedPlayer.js';

const FRAME_MS = 1000 / 60;

/** One machine: its own clock, its end of the line, and a scripted player who sees what it shows. */
export class Peer {
  events = [];
  isFrozen = false;

  constructor(connection, rate, start, steers) {
    Object.assign(this, { connection, rate, dueAt: start, steers });
    connection.transport.timeOf = (time) => time * rate;
  }

  get confirmed() {
    return this.session.match.confirmed;
  }

  frame(time, watch) {
    const now = time * this.rate;
    const { connection } = this;
    if (!this.session) connection.poll(now);
    if (!connection.setup) return;
    const { side, seed } = connection.setup;
    const session = (this.session ??= new Session(connection, RULES.pong, connection.setup, now));
    this.player ??= new ScriptedPlayer(side, seed + side.length);
    for (let tick = 0; tick < 2; tick++) {
      let command;
      const events = session.tick(now, () => (command = this.command(side)));
      this.events.push(...events);
      watch?.(this, { command, events });
    }
    session.flush(now);
  }

  command(side) {
    if (typeof this.steers === 'function') return this.steers();
    const { match } = this.session.match.shown;
    const { aim } = this.player.command(match)[side];
    const button = this.player.random.chance(0.01);
    if (this.steers === 'keys') return { aim, button };
    // A hand on a mouse gives a new height nearly every tick.
    const ahead = { up: -30, down: 30, still: 0 }[aim];
    return { aim: Math.round(match.players[side].paddle.y + ahead), button };
  }
}

/** A host and a guest on a fake network. `drift` is how much faster the guest's clock runs. */
export class NetworkMatch {
  constructor({
    seed = 1,
    line,
    options,
    drift = 0,
    steers = ['keys', 'mouse'],
    guestRules = RULES.pong,
  } = {}) {
    const network = (this.network = new FakeNetwork(seed, line));
    this.secret = network.randomBytes(12);
    const setup = pongSetup({ players: 2, online: true, points: 3, seed, ...options });
    const listener = network.listen('127.0.0.1');
    this.host = new Peer(
      new HostConnection(listener, this.secret, setup, RULES.pong),
      1,
      0,
      steers[0],
    );
    this.peers = [this.host];
    this.guest = this.addGuest(guestRules, 1 + drift, steers[1]);
  }

  /** Every option, and a line anywhere up to the worst that must be borne. Every fourth is that worst. */
  static random(seed) {
    const random = new Random(seed, 'network match');
    const share = () => (seed % 4 === 0 ? 1 : random.between(0, 1));
    return new NetworkMatch({
      seed,
      line: {
        ping: 250 * share(),
        jitter: 40 * share(),
        loss: 0.2 * share(),
        duplicates: 0.1 * share(),
      },
      drift: random.pick([-0.01, 0.01]) * share(),
      options: {
        ...COMBINATIONS[(seed >> 2) % 16],
        difficulty: random.pick(DIFFICULTIES),
        side: random.pick(['left', 'right']),
      },
      steers: [random.pick(['keys', 'mouse']), random.pick(['keys', 'mouse'])],
    });
  }

  addGuest(rules = RULES.pong, rate = 1, steers = 'keys') {
    const { network, peers } = this;
    const transport = network.connect(this.host.connection.transport.local);
    const connection = new GuestConnection(transport, this.secret, peers.length, rules);
    peers.push(new Peer(connection, rate, network.now + 5, steers));
    return peers.at(-1);
  }

  get isSettled() {
    return [this.host, this.guest].every(({ session }) =>
      ['over', 'ended'].includes(session?.phase),
    );
  }

  /** Whether both sides finished the same match by the same commands. */
  get agrees() {
    const [ours, theirs] = [this.host, this.guest].map(({ confirmed, session }) =>
      JSON.stringify([session.phase, [...confirmed.runs()], confirmed.game.save()]),
    );
    return ours === theirs && this.host.session.phase === 'over';
  }

  /** Runs frames in the order of time, for so long or until `isDone`. `watch` sees every tick. */
  run(seconds, isDone = () => false, watch = undefined) {
    const { network, peers } = this;
    for (const end = network.now + 1000 * seconds; network.now < end && !isDone();) {
      const peer = peers.reduce((first, one) => (one.dueAt < first.dueAt ? one : first));
      network.now = peer.dueAt;
      peer.dueAt += FRAME_MS / peer.rate;
      if (!peer.isFrozen) peer.frame(network.now, watch);
    }
    return this;
  }

  /** The last second lets the final checksums cross. */
  finish(watch) {
    return this.run(1800, () => this.isSettled, watch).run(1);
  }
}
