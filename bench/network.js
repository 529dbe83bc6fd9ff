import { range } from '../src/model/numbers.ts';
import { EVERY_OPTION } from '../test/support/games.js';
import { NetworkMatch } from '../test/support/pong/NetworkMatch.js';
import { report, sum } from './measure.js';

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
/** What IP and UDP add to each packet. */
const HEADER_BYTES = 28;

export function agreement() {
  const failed = range(1001, 1).filter((seed) => !NetworkMatch.random(seed).finish().agrees);
  report(
    '1,000 matches on bad lines',
    `${1000 - failed.length} finish and agree ${failed}`,
    'all',
    failed.length === 0,
  );
}

function measure(drift) {
  const [depths, jumps, waits, rates] = [[], [], [], []];
  for (const seed of range(41, 1)) {
    const line = { ping: 150, jitter: 10, loss: 0.1 };
    const match = new NetworkMatch({
      seed,
      line,
      drift,
      options: { points: 5, ...(seed % 2 && EVERY_OPTION) },
    });
    const tally = new Map(
      match.peers.map((peer) => [peer, { ticks: 0, waits: 0, bytes: 0, strayed: 0 }]),
    );
    match.network.tap = ({ bytes, from }) =>
      (tally.get(from.port === 4000 ? match.host : match.guest).bytes +=
        bytes.length + HEADER_BYTES);
    match.finish((peer, { command }) => {
      const own = tally.get(peer);
      const {
        phase,
        match: { depth, shown },
      } = peer.session;
      if (phase === 'over' || peer.confirmed.position === 0) return;
      if (depth > 0) depths.push(depth);
      own.waits += Number(!command);
      // How much further a ball is drawn to move than its speed explains, over the two ticks of a frame.
      own.strayed += Math.max(
        0,
        ...shown.match.balls.map(
          (ball) => ball.position.distanceTo(ball.previous) - ball.speed / 120,
        ),
      );
      if (++own.ticks % 2 === 0) [jumps[jumps.length], own.strayed] = [own.strayed, 0];
    });
    waits.push([...tally.values()].map((own) => own.waits / own.ticks));
    rates.push(...[...tally.values()].map(({ bytes }) => bytes / match.network.now));
  }
  return { depths, jumps, waits, rates };
}

export function rollback() {
  for (const drift of [0, 0.01]) {
    const { depths, jumps, waits, rates } = measure(drift);
    const [host, guest] = [0, 1].map(
      (side) => (100 * sum(waits.map((pair) => pair[side]))) / waits.length,
    );
    const [typical, most] = [0.5, 1].map((share) => percentile(depths, share));
    console.log(`150 ms, 10% loss, clocks ${100 * drift}% apart`);
    report('  Rollback depth', `median ${typical} ticks, most ${most}`);
    report(
      '  Jump of the ball in a frame',
      `largest ${percentile(jumps, 1).toFixed(0)} px, 99.9% under ${percentile(jumps, 0.999).toFixed(0)}`,
    );
    report(
      '  Ticks spent waiting',
      `host ${host.toFixed(2)}%, guest ${guest.toFixed(2)}%`,
      'under 1%',
      Math.max(host, guest) < 1,
    );
    report(
      '  Traffic each way',
      `at most ${Math.max(...rates).toFixed(1)} kB/s`,
      'under 10',
      Math.max(...rates) < 10,
    );
  }
}
