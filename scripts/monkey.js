// Sends random input to the real window under Xvfb: npm run monkey [-- MINUTES SEED]
import { setTimeout as sleep } from 'node:timers/promises';
import { memoryOf } from '../bench/measure.js';
import { Desktop } from '../test/support/window/Desktop.js';
import { Hardware } from '../test/support/window/Hardware.js';
import { Monkey } from '../test/support/arcade/Monkey.js';
import { temporaryFolder } from '../test/support/temporary.js';

const [minutes = 10, seed = 1] = process.argv.slice(2).map(Number);
const X_KEYS = { RETURN: 'Return', SPACE: 'space', BACKSPACE: 'BackSpace', F1: 'F1', F11: 'F11' };
const MAX_MEGABYTES = 260;
const xKey = (key) =>
  X_KEYS[key] ?? (key.length === 1 ? key.toLowerCase() : key[0] + key.slice(1).toLowerCase());

const desktop = await Desktop.start(1400, 900);
const monkey = new Monkey(seed);
const env = { ARCADE_DATA_DIR: temporaryFolder() };
let hardware;
let pads;

async function launch() {
  [hardware, pads] = [new Hardware(1), 0];
  const args = ['--resizable', '--bind', '127.0.0.1', '--seed', String(seed)];
  return (hardware.game = await desktop.open(args, { env: { ...env, ...hardware.env } }));
}

/** The shim's commands for an action with a pad. */
function padCommandsFor({ kind, pad, button, axis, value }) {
  const name = (button ?? axis ?? '')
    .replace('dpad', 'dp')
    .replace(/Stick(?=[XY])/, '')
    .toLowerCase();
  if (kind === 'plug' || pads === 0) return [pads < 3 && ++pads ? 'pad-add' : 'event 0'];
  const index = pad % pads;
  if (kind === 'unplug') return [`pad-remove ${pad % pads--}`];
  return (button ? [1, 0] : [Math.round(value * 32767)]).map((to) => `pad ${index} ${name} ${to}`);
}

/** The xdotool commands for an action. */
function commandsFor({ kind, key, text, at, to, size, ticks }) {
  const { window } = desktop;

  const move = ({ x, y }) => {
    const { width, height } = desktop.geometry();
    const scale = Math.min(width / 1024, height / 768);
    const inside = (value, extent) => Math.round(Math.min(extent - 1, Math.max(0, value)));
    return [
      'mousemove',
      '--window',
      window,
      inside(width / 2 + (x - 512) * scale, width),
      inside(height / 2 + (y - 384) * scale, height),
    ];
  };
  const commands = {
    tap: () => ['key', xKey(key)],
    hold: () => ['keydown', xKey(key), 'sleep', 0.1, 'keyup', xKey(key)],
    release: () => ['keyup', xKey(key)],
    type: () => ['key', text],
    click: () => [...move(at), 'mousedown', 1, 'mouseup', 1],
    drag: () => [...move(at), 'mousedown', 1, ...move(to), 'mouseup', 1],
    move: () => move(at),
    resize: () => ['windowsize', window, ...size, 'windowmove', window, 20, 40, 'sleep', 0.1],
    refocus: () => [
      'windowfocus',
      1,
      'sleep',
      0.05,
      'windowactivate',
      window,
      'windowfocus',
      window,
    ],
    minimise: () => [
      'windowminimize',
      window,
      'sleep',
      0.2,
      'windowactivate',
      window,
      'sleep',
      0.2,
    ],
    wait: () => ['sleep', Math.min(ticks, 240) / 120],
  };
  return commands[kind]();
}

let game = await launch();
let [actions, quits, largest] = [0, 0, 0];
for (const end = Date.now() + minutes * 60_000; Date.now() < end; actions++) {
  try {
    const action = monkey.next();
    if ('pad' in action) await hardware.send(...padCommandsFor(action));
    else desktop.xdotool(...commandsFor(action));
    largest = Math.max(largest, memoryOf(game));
  } catch {
    // The window has gone, which is looked into below.
    await sleep(300);
  }
  await sleep(1);
  // The addon prints this itself on opening a virtual pad.
  const errors = game.errors.replace(/SDL silent error.*\n/g, '');
  if (errors || game.exitCode || game.signalCode) {
    console.error(
      `Failed after ${actions} actions with seed ${seed}: ${game.exitCode ?? game.signalCode}\n${errors}`,
    );
    process.exit(1);
  }
  if (game.exitCode === 0) {
    quits++;
    await desktop.clear();
    game = await launch();
  }
}
console.log(
  `${actions} actions, ${quits} clean quits, no crash; at most ${largest.toFixed(0)} MB resident.`,
);
process.exit(largest > MAX_MEGABYTES ? 1 : 0);
