// What the benchmarks of the real window share.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { BIN } from '../test/support/cli.js';
import { Desktop } from '../test/support/window/Desktop.js';
import { EVERY_OPTION } from './bot.js';
import { memoryOf, now, PROBE, report, sum, takeFrames } from './measure.js';

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));
export const FRAME_MS = 1000 / 60;
export const percent = (cpu) => `${cpu.toFixed(2)}% of a core`;
export const rateOf = (gaps) => (1000 * gaps.length) / sum(gaps);
export const lateOf = (gaps) =>
  `${gaps.filter((gap) => gap > 1.5 * FRAME_MS).length} of ${gaps.length} late`;
export const reportPeak = (name, peak, limit = 105) =>
  report(name, `${peak.toFixed(0)} MB`, `at most ${limit}`, peak <= limit);

/** SDL plays into a file that is thrown away, at the pace of a sound card. */
const SOUND = { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: '/dev/null' };
const desktops = {};
/** Opens the probed game on a clear desktop. */
export async function open(args, options = {}, scale = 1) {
  const desktop = (desktops[scale] ??= await Desktop.start(...(scale > 1 ? [2048, 1536] : [])));
  for (const one of Object.values(desktops)) await one.clear();
  return [
    desktop,
    await desktop.open(args, { node: PROBE, ...options, env: { ...SOUND, ...options.env } }),
  ];
}

/** Starts the program, and gives when its first frame came, with the CPU and the peak memory that it had used. */
export async function timeStart(desktop, args, ARCADE_DATA_DIR) {
  const start = now();
  const game = desktop.spawn(process.execPath, [...PROBE, BIN, ...args], { ARCADE_DATA_DIR });
  await desktop.activeWindow(game);
  let frames = [];
  while (frames.length === 0) frames = await sleep(700).then(() => takeFrames(game));
  const figures = {
    time: frames[0][0] - start,
    cpu: frames[0][2],
    memory: memoryOf(game, 'VmHWM'),
  };
  await desktop.clear();
  return figures;
}

export async function openMatch(flags = [], env = {}, scale = 1) {
  const [desktop, game] = await open(
    ['pong', '--seed', '3', ...EVERY_OPTION, ...flags],
    { env },
    scale,
  );
  desktop.keys('Return');
  return [desktop, game];
}
