// How quickly the real window answers a key while it works something out.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../src/model/numbers.ts';
import { rowsOf, SPRAWLING_MAZE, TOO_LARGE_MAZE } from '../test/support/games.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { memoryOf, now, report, spread, takeFrames } from './measure.js';
import { open } from './rig.js';

/** With so many snakes and so much cheese, the mouse's answers and the reasons of a hint take seconds. */
const CROWDED = rowsOf(`
  S...S....S..S
  .............
  ..S....C...S.
  S.S..........
  ....C.......S
  .S.....S.....
  ......M...C..
  S...........S
  ...C.........
  .S......C..S.
  .............
  S..S..S...S..
  ........S...S`);

function fileOf(rows) {
  const path = join(temporaryFolder(), 'board.txt');
  writeFileSync(path, rows.join('\n'));
  return path;
}

/** Tab moves the focus, so each press needs a new frame, and it drops no job. */
async function answers(game, hands, count) {
  const presses = [];
  for (const press of range(count)) {
    presses.push(now());
    hands.stdin.write('key Tab\n');
    await sleep(60 + (press % 17));
  }
  await sleep(100);
  const frames = await takeFrames(game);
  // A frame counts only if its poll came after the key could have arrived.
  return presses.map(
    (time) => frames.find(([shown, , , sincePoll]) => shown - sincePoll > time)[0] - time,
  );
}

export async function jobs() {
  const [maze, mouse] = [fileOf(TOO_LARGE_MAZE), fileOf(CROWDED)];
  // Each has its command, the keys that start the job, and how often it is started.
  const kinds = {
    'A par': [['maze', '--level', maze], [], 1],
    "A maze's hint": [['maze', '--level', maze], ['Right', 'h'], 1],
    "A mouse's hint": [['mouse', '--level', mouse], ['h'], 1],
    "The hard mouse's step": [
      ['mouse', '--level', mouse, '--difficulty', 'hard'],
      ['Left', 'Left', 'Left', 'Left', 'Up', 'Return'],
      1,
    ],
    'A review': [['maze', '--level', maze], ['Right', 'Left', 'Up', 'Up', 'v'], 1],
    'A deal': [['mouse', '--grade', '5', '--world', 'mixed', '--seed', '1'], ['r'], 10],
    "The editor's par": [['edit', 'maze', maze], [], 1],
    "The editor's grade": [['edit', 'maze', fileOf(SPRAWLING_MAZE.with(9, 'S...Y...GE'))], [], 1],
  };
  for (const [name, [args, keys, rounds]] of Object.entries(kinds)) {
    const [desktop, game] = await open(args);
    const hands = desktop.spawn('xdotool', ['-']);
    const delays = [];
    await sleep(500);
    for (const round of range(rounds)) {
      if (keys.length > 0) desktop.keys(...keys);
      delays.push(...(await answers(game, hands, rounds > 1 ? 4 + (round % 2) : 60)));
    }
    const peak = memoryOf(game, 'VmHWM');
    report(
      name,
      `${spread(delays)}; ${peak.toFixed(0)} MB`,
      '50 ms and 250 MB',
      Math.max(...delays) <= 50 && peak <= 250,
    );
  }
}
