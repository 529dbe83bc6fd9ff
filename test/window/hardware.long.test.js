import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fixture } from '../support/cli.js';
import { dealtGame } from '../support/games.js';
import { Hardware } from '../support/window/Hardware.js';
import { bestMove, centreOfCube } from '../support/arcade/play.js';
import { temporaryFolder } from '../support/temporary.js';
import { waitFor } from '../support/waitFor.js';
import {
  everyDesktopTest,
  exitOf,
  hasCard,
  inPlay,
  isLetterboxed,
  paddleOnScreen,
  windowTest,
} from '../support/window/windowTest.js';
import { replays } from '../support/rules.js';

/** SDL's numbers for events that carry nothing, or that can come from a device that has just gone. */
const EVENTS = {
  locale: 0x107,
  textEditing: 0x302,
  keymap: 0x304,
  wheel: 0x403,
  stickAxis: 0x600,
  stickBall: 0x601,
  stickHat: 0x602,
  stickButton: 0x603,
  stickRemoved: 0x606,
  stickBattery: 0x607,
  padAxis: 0x650,
  padButton: 0x651,
  padRemapped: 0x655,
  padSteamHandle: 0x65b,
  gesture: 0x802,
  clipboard: 0x900,
  dropOfNothing: 0x1000,
  sensor: 0x1200,
  renderTargetsReset: 0x2000,
};
const UPSETS = [
  'tap 2 2',
  // Monitor 0 is there, and monitor 5 has gone again by the time its event is read.
  ...['add', 'move', 'turn', 'remove'].flatMap((how) => [`monitor-${how} 0`, `monitor-${how} 5`]),
  'window-to-monitor 5',
  'window-to-monitor 0',
  'audio-add 0',
  'audio-add 1',
  'speaker-remove',
  'pad-add',
  'pad-remove 0',
  'drop-file /no/such/file',
  'drop-text hello',
  ...Object.values(EVENTS).map((type) => `event ${type}`),
];

const newRecord = () => join(temporaryFolder(), 'game.json');

async function endsSaved({ game }) {
  assert.is(await exitOf(game), 0, game.errors);
  // SDL and Wayland's libraries print notes of their own.
  assert.not.match(game.errors, 'arcade:');
  assert.is(readdirSync(join(game.data, 'saves')).length, 1);
}

/** Repeats the commands until the paddle is at `y`. */
function steer(hardware, y, ...commands) {
  return inPlay(hardware, `the paddle at ${y}`, async (picture) => {
    if (paddleOnScreen(picture) === y) return true;
    if (!hasCard(picture)) await hardware.send(...commands);
    return false;
  });
}

async function won(record) {
  await waitFor('a won game', () => existsSync(record) && replays.open(record).isOver);
  return replays.open(record).game.fingerprint();
}

for (const flag of ['--no-fullscreen', '--fullscreen']) {
  everyDesktopTest(`play goes on through every device's events, with ${flag}`, async (desktop) => {
    const record = newRecord();
    const level = fileURLToPath(new URL('../../assets/boards/maze-toll-road.txt', import.meta.url));
    const hardware = await Hardware.open(
      desktop,
      ['maze', '--level', level, '--record', record, flag],
      { env: { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: '/dev/null' } },
    );
    await hardware.keys('Right');
    for (const upset of UPSETS) await hardware.send(upset);
    await hardware.keys('Right', 'Up');
    await hardware.send('close');
    await endsSaved(hardware);
    assert.equal(
      [...replays.open(record).runs()],
      [
        ['R', 2],
        ['U', 1],
      ],
    );
  });
}

everyDesktopTest('Catch the Mouse is won by taps', async (desktop) => {
  const record = newRecord();
  const args = ['mouse', '9', '--seed', '12', '--difficulty', 'hard', '--record', record];
  const hardware = await Hardware.open(desktop, args);
  const model = dealtGame('mouse', { deal: 'fair', size: 9, seed: 12, difficulty: 'hard' });
  while (model.outcome === 'unfinished') {
    const move = bestMove(model);
    const { x, y } = centreOfCube(model, move);
    await hardware.send(`tap ${Math.round(x)} ${Math.round(y)}`);
    model.apply(move);
  }
  assert.equal([model.outcome, await won(record)], ['won', model.fingerprint()]);
});

everyDesktopTest('MazeRunner is won by the keys', async (desktop) => {
  const record = newRecord();
  const hardware = await Hardware.open(desktop, ['maze', '--seed', '4', '--record', record]);
  const model = dealtGame('maze', { deal: 'fair', difficulty: 5, seed: 4 });
  await hardware.keys('Return');
  while (model.outcome === 'unfinished') {
    const move = bestMove(model);
    await hardware.keys({ U: 'Up', D: 'Down', L: 'Left', R: 'Right' }[move]);
    model.apply(move);
  }
  assert.equal([model.outcome, await won(record)], ['won', model.fingerprint()]);
});

everyDesktopTest('Pong follows the keys and the pointer, and SIGTERM saves it', async (desktop) => {
  const hardware = await Hardware.open(desktop, ['pong', '--seed', '77']);
  await hardware.keys('Return');
  await steer(hardware, 592, 'key-down S');
  await steer(hardware, 200, 'key-up S', 'point 300 200', 'point 300 266');
  hardware.game.kill();
  await endsSaved(hardware);
});

everyDesktopTest(
  'frames have all of the pixels, in a window and in full screen',
  async (desktop) => {
    const hardware = await Hardware.open(desktop, ['replay', fixture('v1/replays/maze.json')]);
    const showsSize = (width, height, margin) =>
      hardware.shows(
        `${width}x${height}`,
        (picture) =>
          picture.width === width * desktop.scale &&
          picture.height === height * desktop.scale &&
          isLetterboxed(picture, height, margin),
      );
    await showsSize(1024, 768, 0);
    await hardware.keys('F11');
    await showsSize(1920, 1080, 240);
    await hardware.keys('F11');
    await showsSize(1024, 768, 0);
  },
);

windowTest('the frame rate follows a change of monitor', async (desktop) => {
  const script = fileURLToPath(new URL('../support/window/frameRate.js', import.meta.url));
  const hardware = await Hardware.open(desktop, [], { script, node: ['--import', 'tsx'] });
  for (const [commands, rate] of [
    [['refresh-rate 240', 'monitor-add 0'], 120],
    [['refresh-rate 75', 'monitor-remove 1'], 75],
    [['window-to-monitor 5'], 60],
  ]) {
    await hardware.send(...commands);
    await waitFor(`${rate} frames a second`, () => hardware.game.output.endsWith(`\n${rate}\n`));
  }
});

windowTest('the game is saved even if closing the window kills the process', async (desktop) => {
  const hardware = await Hardware.open(desktop, ['pong']);
  await hardware.keys('Return');
  await steer(hardware, 592, 'key-down S');
  await hardware.send('crash-on-close', 'close');
  const { game } = hardware;
  assert.equal([await exitOf(game), readdirSync(join(game.data, 'saves')).length], ['SIGKILL', 1]);
});

windowTest('a code goes through the real clipboard, and a dropped board opens', async (desktop) => {
  const titled = (title) =>
    waitFor(`"${title}"`, () => {
      const [id] = /0x\w+/.exec(desktop.run('xprop', '-root', '_NET_ACTIVE_WINDOW')) ?? [];
      return id && desktop.titleOf(id).startsWith(title);
    });
  const hardware = await Hardware.open(desktop, []);
  await titled('Arcade');
  await hardware.keys('Return');
  await titled('Catch the Mouse');
  await hardware.keys('C', 'Escape');
  await titled('Arcade');
  desktop.keys('ctrl+v');
  await titled('Catch the Mouse');
  await hardware.send(`drop-file ${fixture('boards/maze-spreadsheet.csv')}`);
  await titled('MazeRunner');
});

test.run();
