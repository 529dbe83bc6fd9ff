import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { finish } from '../src/model/Job.ts';
import { range } from '../src/model/numbers.ts';
import { Random } from '../src/model/Random.ts';
import { Endpoint } from '../src/net/Endpoint.ts';
import { JoinCode } from '../src/net/JoinCode.ts';
import { GuestConnection } from '../src/net/pong/GuestConnection.ts';
import { UdpNetwork } from '../src/net/UdpNetwork.ts';
import { SdlLoader } from '../src/view/sdl/setup/SdlLoader.ts';
import { SystemPackages } from '../src/view/sdl/setup/SystemPackages.ts';
import { BIN } from '../test/support/cli.js';
import { Desktop, waitFor } from '../test/support/Desktop.js';
import { Hardware } from '../test/support/Hardware.js';
import { Peer } from '../test/support/NetworkMatch.js';
import { centreOfCube } from '../test/support/play.js';
import { Relay } from '../test/support/Relay.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { EVERY_OPTION, playPong } from './bot.js';
import {
  gapsOf,
  median,
  memoryOf,
  now,
  observe,
  PROBE,
  report,
  spread,
  sum,
  takeFrames,
} from './measure.js';
import { RULES } from '../test/support/rules.js';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const FRAME_MS = 1000 / 60;
const percent = (cpu) => `${cpu.toFixed(2)}% of a core`;
const rateOf = (gaps) => (1000 * gaps.length) / sum(gaps);
const lateOf = (gaps) =>
  `${gaps.filter((gap) => gap > 1.5 * FRAME_MS).length} of ${gaps.length} late`;
const reportPeak = (name, peak, limit = 125) =>
  report(name, `${peak.toFixed(0)} MB`, `at most ${limit}`, peak <= limit);

const desktops = {};
/** Opens the probed game on a clear desktop. */
async function open(args, options = {}, scale = 1) {
  const desktop = (desktops[scale] ??= await Desktop.start(...(scale > 1 ? [2048, 1536] : [])));
  for (const one of Object.values(desktops)) await one.clear();
  return [desktop, await desktop.open(args, { node: PROBE, ...options })];
}

async function openMatch(flags = [], env = {}, scale = 1) {
  const [desktop, game] = await open(
    ['pong', '--seed', '3', ...EVERY_OPTION, ...flags],
    { env },
    scale,
  );
  desktop.keys('Return');
  return [desktop, game];
}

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

/** At scale 2 the game fills a screen of 2048x1536, which gives it the pixels of a HiDPI window. */
async function pongAt(scale) {
  // The baseline runs before and after, because a shared machine's speed drifts.
  const before = await baseline(scale);
  const [desktop, game] = await openMatch(scale > 1 ? ['--fullscreen'] : [], {}, scale);
  await playPong(desktop, 10);
  const pong = await observe(game, () => playPong(desktop, 30));
  const peak = memoryOf(game, 'VmHWM');
  const floor = (before + (await baseline(scale))) / 2;
  report('CPU, the C baseline', percent(floor));
  const gaps = gapsOf(pong.frames);
  report(
    'CPU, Pong with every option',
    `${percent(pong.cpu)}, ${(pong.cpu / floor).toFixed(2)} times the baseline`,
    'at most 2.5',
    pong.cpu / floor <= 2.5,
  );
  report(
    'Frame rate',
    `${rateOf(gaps).toFixed(2)}, ${lateOf(gaps)}`,
    '60.0 within 0.1',
    Math.abs(rateOf(gaps) - 60) <= 0.1,
  );
  reportPeak('Peak memory, Pong', peak, scale > 1 ? 170 : 125);
  return pong;
}

export const dense = () => pongAt(2);

export async function motion() {
  const pong = await pongAt(1);
  const [desktop, game] = await open(['mouse', '20', '--seed', '1', '--difficulty', 'easy']);
  const board = await observe(game, () => chase(desktop, 30));
  // The median is a frame of sliding pieces. The mean adds each move's repaint and save.
  for (const kind of ['median', 'mean']) {
    const [ours, pongs] = [board.perFrame[kind], pong.perFrame[kind]];
    report(
      `CPU a frame, size 20 in motion, ${kind}`,
      `${ours.toFixed(2)} ms; Pong ${pongs.toFixed(2)} ms`,
      'no dearer',
      ours <= pongs,
    );
  }
  reportPeak('Peak memory, size 20', memoryOf(game, 'VmHWM'));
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
  const transport = new UdpNetwork(now).connect(new Endpoint('127.0.0.1', relay.port));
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

export async function idle() {
  const rest = async (name, game, limit) => {
    // Some eight seconds after a start, V8 tidies its heap once.
    await sleep(13_000);
    const { cpu, frames } = await observe(game, () => sleep(10_000));
    report(
      `CPU, ${name}`,
      `${percent(cpu)}, ${frames.length} frames`,
      `at most ${limit}%`,
      cpu <= limit && frames.length === 0,
    );
  };
  await rest('the launcher', (await open([]))[1], 1);
  await rest('a still board', (await open(['mouse', '20']))[1], 1);
  const [desktop, game] = await openMatch();
  desktop.keys('p');
  await rest('the pause screen', game, 1);
  desktop.xdotool('windowminimize', '--sync', desktop.window);
  await rest('minimised', game, 0.4);

  const hardware = new Hardware(1);
  [, hardware.game] = await open([], { env: hardware.env });
  await hardware.plug();
  await hardware.pad('dpdown');
  await rest('the launcher with a pad', hardware.game, 2);
  const start = now();
  await hardware.send('close');
  await hardware.game.ended;
  report('Closing with a pad attached', `${(now() - start).toFixed(0)} ms`);
}

/** The pointer goes to a new cell every 50 ms. A change costs the time from the poll that finds it to its frame. */
export async function hover() {
  for (const args of [
    ['mouse', '9'],
    ['open', 'maze-20'],
  ]) {
    const [desktop, game] = await open(args);
    const { left, top } = desktop.geometry();
    const hands = desktop.spawn('xdotool', ['-']);
    const sweep = async () => {
      for (const step of range(160)) {
        hands.stdin.write(
          `mousemove ${left + 150 + 62 * (step % 8)} ${top + 130 + 62 * (Math.floor(step / 8) % 8)}\n`,
        );
        await sleep(50);
      }
    };
    await sweep();
    const { frames } = await observe(game, sweep);
    const [whole, drawing] = [3, 4].map((field) => median(frames.map((frame) => frame[field])));
    report(
      `A hover change, ${args.join(' ')}`,
      `${whole.toFixed(2)} ms, of which ${drawing.toFixed(2)} before presenting`,
      'at most 2',
      whole <= 2,
    );
  }
}

/** Six short matches. The last 70 frames hold the final point, the storing and the result card. */
export async function endings() {
  const [desktop, game] = await openMatch(['--points', '3']);
  const longest = [];
  desktop.xdotool('keydown', 'w');
  while (longest.length < 6) {
    await desktop.sees(340, 442, '55d8f8', 120);
    await sleep(300);
    longest.push(Math.max(...gapsOf((await takeFrames(game)).slice(-70))));
    desktop.xdotool('keyup', 'w', 'key', 'Return', 'keydown', 'w');
    await sleep(1000);
  }
  desktop.xdotool('keyup', 'w');
  report(
    'Longest frame as a match ends',
    `${longest.map((gap) => gap.toFixed(0)).join(', ')} ms`,
    'under 33.3 ms',
    Math.max(...longest) < 2 * FRAME_MS,
  );
}

export async function latency() {
  const [desktop, game] = await open(['pong', '--players', '2'], { env: { PROBE_PADDLE: '1' } });
  const hands = desktop.spawn('xdotool', ['-']);
  desktop.keys('Return');
  await sleep(500);
  const presses = [];
  for (const press of range(60)) {
    const key = press % 2 ? 'w' : 's';
    presses.push(now());
    hands.stdin.write(`keydown ${key}\n`);
    await sleep(80);
    hands.stdin.write(`keyup ${key}\n`);
    await sleep(120 + (press % 17));
  }
  const frames = await takeFrames(game);
  const delays = presses.map((time) => {
    const [, resting] = frames.findLast(([shown]) => shown < time);
    return frames.find(([shown, top]) => shown > time && top !== resting)[0] - time;
  });
  report(
    'Key press to presented frame',
    spread(delays),
    'within 33.3 ms',
    Math.max(...delays) <= 2 * FRAME_MS,
  );
}

export async function startup() {
  const programs = {
    minimal: [here('minimal.js'), await new SdlLoader().locate()],
    pong: [BIN, 'pong'],
    launcher: [BIN],
    'mouse 9': [BIN, 'mouse', '9'],
  };
  const times = Object.fromEntries(Object.keys(programs).map((name) => [name, []]));
  const [desktop] = await open([]);
  for (let round = 0; round < 11; round++) {
    for (const [name, args] of Object.entries(programs)) {
      await desktop.clear();
      const start = now();
      const program = desktop.spawn(process.execPath, [...PROBE, ...args]);
      await sleep(1500);
      times[name].push((await takeFrames(program))[0][0] - start);
    }
  }
  const floor = median(times.minimal);
  report('First frame, the minimal script', `${floor.toFixed(0)} ms`);
  for (const name of Object.keys(programs).slice(1)) {
    const time = median(times[name]);
    report(
      `First frame, ${name}`,
      `${time.toFixed(0)} ms, ${(time / floor).toFixed(2)} times that`,
      'at most 1.25',
      time / floor <= 1.25,
    );
  }
}

export async function renderers() {
  for (const ARCADE_RENDERER of ['software', 'accelerated']) {
    const [, game] = await openMatch(['--fullscreen'], { ARCADE_RENDERER });
    await sleep(3000);
    const { cpu, frames } = await observe(game, () => sleep(10_000));
    report(
      `Pong at 1920x1080, ${ARCADE_RENDERER}`,
      `${percent(cpu)}, ${rateOf(gapsOf(frames)).toFixed(1)} frames a second, ${memoryOf(game, 'VmHWM').toFixed(0)} MB`,
    );
  }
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
