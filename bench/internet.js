// Meetings and matches between two homes behind routers, in network namespaces with no way to the real network.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { UdpNetwork } from '../src/net/UdpNetwork.ts';
import { Internet } from '../test/support/internet/Internet.js';
import { agree, matchAcross } from '../test/support/internet/matchAcross.js';
import { Desktop } from '../test/support/window/Desktop.js';
import { median, now, report } from './measure.js';

const FILE = fileURLToPath(import.meta.url);

/** Each meeting has new routers, which remember nothing of the one before. */
async function inInternet(routers, work, line) {
  const internet = await Internet.start(routers, line);
  try {
    return await work(internet);
  } finally {
    internet.stop();
  }
}

/** Gives the seconds from the guest's first step to its open line or its problem. */
const meeting = (routers) =>
  inInternet(routers, async (internet) => {
    const secret = randomBytes(12).toString('hex');
    let said;
    for (const [home, role] of ['host', 'guest'].entries()) {
      const args = [...process.execArgv, FILE, role, secret, internet.env.ARCADE_BOOTSTRAP];
      said = await internet.serve(internet.homes[home], process.execPath, ...args);
    }
    return JSON.parse(said);
  });

async function meetings(name, routersOf, target, isMet) {
  const times = [];
  for (let round = 0; round < 20; round++) {
    const { seconds, problem } = await meeting(routersOf(round));
    if (!problem && seconds <= 45) times.push(seconds);
  }
  const figure = `${times.length} of 20; median ${median(times)?.toFixed(1)} s, worst ${Math.max(...times).toFixed(1)} s`;
  report(name, figure, target, isMet(times));
}

export async function internet() {
  const { obstacle } = Internet;
  if (obstacle) return console.log(`Skipped: ${obstacle}`);
  await meetings(
    'Both routers keep their ports',
    () => ['keeps', 'keeps'],
    '20 of 20, under 3 s',
    (times) => times.length === 20 && median(times) < 3,
  );
  const byTurns = (round) => (round % 2 ? ['keeps', 'random'] : ['random', 'keeps']);
  await meetings(
    'One picks random ports',
    byTurns,
    '19 of 20 within 45 s',
    ({ length }) => length >= 19,
  );
  const { seconds, problem = 'They met.' } = await meeting(['random', 'random']);
  report(
    'Both do',
    `"${problem.split('.')[0]}" after ${seconds.toFixed(1)} s`,
    'that message within 60 s',
    /crossed/.test(problem) && seconds <= 60,
  );
}

export async function internetMatches() {
  const { obstacle } = Internet;
  if (obstacle) return console.log(`Skipped: ${obstacle}`);
  const desktop = await Desktop.start();
  const trials = {
    'A match at 80 ms of ping and 5% loss': { line: { ping: 80, loss: 5 } },
    "The guest's public address changes": { midway: (internet) => internet.changeAddress(1) },
    "The host's public address changes": { midway: (internet) => internet.changeAddress(0) },
    "The guest's line drops for 20 s": {
      async midway(internet) {
        internet.unplug(1);
        await sleep(20_000);
        internet.unplug(1, false);
      },
    },
  };
  for (const [name, { line, midway }] of Object.entries(trials)) {
    const play = (internet) => matchAcross(desktop, internet, { midway: () => midway?.(internet) });
    const { replays } = await inInternet(undefined, play, line);
    report(
      name,
      agree(replays) ? 'played to its end' : 'broken off',
      'both replays agree',
      agree(replays),
    );
    await desktop.clear();
  }
}

if (process.argv[1] === FILE) {
  const [role, secret, firstNode] = process.argv.slice(2);
  const start = now();
  const line = new UdpNetwork(now, { firstNodes: [firstNode] }).meet(
    role,
    Buffer.from(secret, 'hex'),
  );
  while (!line.local && !line.problem) await sleep(10);
  console.log(JSON.stringify({ seconds: (now() - start) / 1000, problem: line.problem }));
  process.stdin.resume().on('end', () => process.exit());
}
