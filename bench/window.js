// What motion costs in the real window.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { finish } from '../src/model/Job.ts';
import { Random } from '../src/model/Random.ts';
import { Endpoint } from '../src/net/Endpoint.ts';
import { JoinCode } from '../src/net/JoinCode.ts';
import { GuestConnection } from '../src/net/pong/GuestConnection.ts';
import { UdpNetwork } from '../src/net/UdpNetwork.ts';
import { SystemPackages } from '../src/setup/SystemPackages.ts';
import { centreOfCube } from '../test/support/arcade/play.js';
import { Peer } from '../test/support/pong/NetworkMatch.js';
import { Relay } from '../test/support/pong/Relay.js';
import { RULES } from '../test/support/rules.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { waitFor } from '../test/support/waitFor.js';
import { EVERY_OPTION, playPong, skipDrill } from './bot.js';
import { gapsOf, memoryOf, now, observe, report } from './measure.js';
import { FRAME_MS, here, lateOf, open, openMatch, percent, rateOf, reportPeak } from './rig.js';

async function baseline(scale = 1) {
  new SystemPackages().ensure('to compile the baseline', SystemPackages.TO_COMPILE);
  const program = join(temporaryFolder(), 'baseline');
  const flags = execFileSync('pkg-config', ['--cflags', '--libs', 'sdl2'], { encoding: 'utf8' })
    .trim()
    .split(' ');
  execFileSync('cc', ['-O2', `-DSCALE=${scale}`, here('baseline.c'), '-o', program, ...flags]);
  const [, running] = await open([], { command: [program] }, scale);
  return (await observe(running, () => sleep(10_000), false)).cpu;
}

/** A new snake every 130 ms, which is as soon as the last one has settled. */
async function chase(desktop, seconds) {
  const { left, top } = desktop.geometry();
  const hands = desktop.spawn('xdotool', ['-']);
  const setup = finish(RULES.mouse.deal({ size: 20, difficulty: 'easy', deal: 'fair' }, 1));
  let twin = RULES.mouse.start(setup);
  for (const end = now() + seconds * 1000; now() < end; await sleep(130)) {
    if (twin.outcome !== 'unfinished') {
      hands.stdin.write('key t\n');
      twin = RULES.mouse.start(setup);
    }
    const { board } = twin;
    const move = board.grid.placeOf(board.legalClicks().find((cube) => cube !== board.mouse));
    const { x, y } = centreOfCube(twin, move);
    hands.stdin.write(
      `mousemove ${Math.round(left + x)} ${Math.round(top + y)} mousedown 1 mouseup 1\n`,
    );
    twin.apply(move);
  }
}

/** Master Magpie's has scenery, power-ups and the smash. */
const RICHEST_COURT = ['on the richest court', ['--rival', '13']];

/** At scale 2 the game fills a screen of 2048x1536, which gives it the pixels of a HiDPI window. */
async function pongAt(scale, [name, flags] = RICHEST_COURT) {
  // The baseline runs before and after, because a shared machine's speed drifts.
  const before = await baseline(scale);
  const [desktop, game] = await open(
    ['pong', '--seed', '3', ...flags, ...(scale > 1 ? ['--fullscreen'] : [])],
    {},
    scale,
  );
  desktop.keys('Return');
  await skipDrill(desktop);
  await playPong(desktop, 10);
  const pong = await observe(game, () => playPong(desktop, 30));
  const peak = memoryOf(game, 'VmHWM');
  const floor = (before + (await baseline(scale))) / 2;
  report('CPU, the C baseline', percent(floor));
  const gaps = gapsOf(pong.frames);
  report(
    `CPU, Pong ${name}`,
    `${percent(pong.cpu)}, ${(pong.cpu / floor).toFixed(2)} times the baseline`,
    `at most ${1 / scale}`,
    pong.cpu / floor <= 1 / scale,
  );
  report(
    'Frame rate',
    `${rateOf(gaps).toFixed(2)}, ${lateOf(gaps)}`,
    '60.0 within 0.1',
    Math.abs(rateOf(gaps) - 60) <= 0.1,
  );
  reportPeak('Peak memory, Pong', peak, scale > 1 ? 140 : 105);
  return pong;
}

export const dense = () => pongAt(2);
export const everyOption = () => pongAt(1, ['with every option', [...EVERY_OPTION, '--smash']]);

export const motion = () => pongAt(1);

export async function largeBoard() {
  const [desktop, game] = await open(['mouse', '20', '--seed', '1', '--difficulty', 'easy']);
  const { cpu } = await observe(game, () => chase(desktop, 20));
  report('CPU, size 20 with a click every 130 ms', percent(cpu));
  report('Peak memory, size 20', `${memoryOf(game, 'VmHWM').toFixed(0)} MB`);
}

/** The guest is a scripted player in this process, behind the lossy relay. */
export async function networkFrame() {
  const cost = async (desktop, game) => {
    await playPong(desktop, 10);
    return (await observe(game, () => playPong(desktop, 25))).perFrame.mean;
  };
  const local = await cost(...(await openMatch(['--points', '21'])));
  const hosting = ['--host', '--bind', '127.0.0.1', '--port', '0', '--points', '21'];
  const [desktop, game] = await open(['pong', '--seed', '3', ...EVERY_OPTION, ...hosting]);
  const { host, secret } = JoinCode.read(await waitFor('the code', () => game.output), 'pong');
  const relay = await Relay.open(host.port, new Random(1, 'relay'));
  const transport = new UdpNetwork(now, { firstNodes: [] }).connect(
    new Endpoint('127.0.0.1', relay.port),
  );
  const guest = new Peer(new GuestConnection(transport, secret, 1, RULES.pong), 1, now(), 'mouse');
  const timer = setInterval(() => {
    for (; guest.dueAt < now(); guest.dueAt += FRAME_MS) guest.frame(now());
  }, 4);
  const remote = await cost(desktop, game);
  clearInterval(timer);
  relay.close();
  transport.close();
  report(
    'CPU a frame, 150 ms and 10% loss',
    `${remote.toFixed(2)} ms, ${(remote / local).toFixed(2)} times a local frame`,
    'at most 1.5',
    remote / local <= 1.5 && guest.session.phase === 'playing',
  );
}

/** From the home screen into each page and back, a click at a time. */
export async function browsing() {
  const [desktop, game] = await open([]);
  const pages = [
    // The three games' cards, and today's two puzzles.
    [170, 440],
    [500, 440],
    [830, 440],
    [500, 676],
    [830, 676],
  ];
  // A game's card and then one of its modes, or More and then one of its pages.
  const deeper = [
    ...[170, 500, 830].flatMap((game) =>
      [140, 380, 630, 880].map((mode) => [
        [game, 440],
        [mode, 676],
      ]),
    ),
    ...[180, 280, 380, 580].map((y) => [
      [744, 32],
      [500, y],
    ]),
  ];
  const routes = [...pages.map((page) => [page]), ...deeper];
  for (const route of [...routes, ...routes]) {
    for (const [x, y] of route) {
      desktop.click({ x, y });
      await sleep(500);
    }
    desktop.keys('Return');
    await sleep(900);
    desktop.keys('Escape', 'Escape', 'Escape', 'Escape');
    await sleep(500);
  }
  report('Memory afterwards', `${memoryOf(game).toFixed(0)} MB`);
  reportPeak('Peak memory, twice through the menus and games', memoryOf(game, 'VmHWM'));
}

export async function soak() {
  const [desktop, game] = await openMatch();
  await playPong(desktop, 60);
  const [sizes, gaps] = [[memoryOf(game)], []];
  for (let minute = 0; minute < 10; minute++) {
    const some = gapsOf((await observe(game, () => playPong(desktop, 60))).frames);
    // A result screen that has come to rest draws no frames.
    gaps.push(...some.filter((gap) => gap < 250));
    sizes.push(memoryOf(game));
  }
  const growth = sizes.at(-1) - sizes[0];
  report('Memory each minute', sizes.map((size) => size.toFixed(0)).join(' '));
  report('Growth over 10 minutes of Pong', `${growth.toFixed(1)} MB`, 'under 5', growth < 5);
  reportPeak('Peak memory', memoryOf(game, 'VmHWM'));
  report('Frame rate', `${rateOf(gaps).toFixed(2)}, ${lateOf(gaps)}`);
}
