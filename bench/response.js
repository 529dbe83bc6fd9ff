// How quickly the real window answers, and what it costs at rest.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../src/model/numbers.ts';
import { SdlPackage } from '../src/setup/SdlPackage.ts';
import { BIN } from '../test/support/cli.js';
import { Hardware } from '../test/support/window/Hardware.js';
import { HeadlessArcade, opening } from '../test/support/arcade/HeadlessArcade.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { waitFor } from '../test/support/waitFor.js';
import { rowReader, showsResult } from './bot.js';
import { median, now, observe, PROBE, report, spread, sum, takeFrames } from './measure.js';
import { FRAME_MS, here, open, openMatch, percent } from './rig.js';

/** The variables that give a game these settings. */
async function withSettings(changes) {
  const arcade = new HeadlessArcade(opening.launcher, { root: temporaryFolder() });
  arcade.storage.settings.change(changes);
  await arcade.close();
  return { ARCADE_DATA_DIR: arcade.root };
}

export async function idle() {
  const rest = async (name, game, limit) => {
    await sleep(3000);
    // At some point V8 tidies its heap, once. That shows in the mean, and the median is the lasting cost.
    const watches = [];
    while (watches.length < 5) watches.push(await observe(game, () => sleep(4000)));
    const cpus = watches.map(({ cpu }) => cpu);
    const frames = sum(watches.map((watch) => watch.frames.length));
    report(
      `CPU, ${name}`,
      `median ${percent(median(cpus))}, mean ${(sum(cpus) / cpus.length).toFixed(2)}%, ${frames} frames`,
      `median at most ${limit}%`,
      median(cpus) <= limit && frames === 0,
    );
  };
  await rest('the home screen, with music', (await open([]))[1], 2);
  const [, quiet] = await open(['mouse', '20'], { env: await withSettings({ musicVolume: 0 }) });
  await rest('a still board, music off', quiet, 0.5);
  await rest('a still board, all sound off', (await open(['mouse', '20', '--mute']))[1], 0.5);
  const [desktop, game] = await openMatch();
  desktop.xdotool('windowminimize', '--sync', desktop.window);
  await rest('minimised', game, 0.2);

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
      'at most 1.5',
      whole <= 1.5,
    );
  }
}

/** Six short matches. The last 70 frames hold the final point, the storing and the result card. Each is timed from its poll. */
export async function endings() {
  const [desktop, game] = await openMatch(['--points', '3']);
  const longest = [];
  const rowAt = rowReader(desktop);
  desktop.xdotool('keydown', 'w');
  while (longest.length < 6) {
    await waitFor('the result', () => showsResult(rowAt), 120);
    await sleep(300);
    longest.push(Math.max(...(await takeFrames(game)).slice(-70).map((frame) => frame[3])));
    desktop.xdotool('keyup', 'w', 'key', 'Return', 'keydown', 'w');
    await sleep(1000);
  }
  desktop.xdotool('keyup', 'w');
  report(
    'Longest frame as a match ends',
    `${longest.map((gap) => gap.toFixed(0)).join(', ')} ms`,
    'under 17 ms',
    Math.max(...longest) < 17,
  );
}

/** With reduced motion, since otherwise each goal holds the picture still for a tenth of a second. */
export async function latency() {
  const env = { PROBE_PADDLE: '1', ...(await withSettings({ reducedMotion: true })) };
  const [desktop, game] = await open(['pong', '--players', '2'], { env });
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
    minimal: [here('minimal.js'), await new SdlPackage().locate()],
    pong: [BIN, 'pong'],
    maze: [BIN, 'maze'],
    launcher: [BIN],
    'mouse 9': [BIN, 'mouse', '9'],
  };
  const times = Object.fromEntries(Object.keys(programs).map((name) => [name, []]));
  const [desktop] = await open([]);
  for (let round = 0; round < 15; round++) {
    for (const [name, args] of Object.entries(programs)) {
      await desktop.clear();
      const start = now();
      const program = desktop.spawn(process.execPath, [...PROBE, ...args]);
      await sleep(1000);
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
      'at most 1.15',
      time / floor <= 1.15,
    );
  }
}
