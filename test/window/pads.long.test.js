import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { filesIn } from '../support/disk.js';
import { dealtGame } from '../support/games.js';
import { Hardware } from '../support/window/Hardware.js';
import { bestMove } from '../support/arcade/play.js';
import { replays } from '../support/rules.js';
import { temporaryFolder } from '../support/temporary.js';
import { waitFor } from '../support/waitFor.js';
import {
  exitOf,
  hasCard,
  inPlay,
  paddleAt,
  paddleOnScreen,
  windowTest,
} from '../support/window/windowTest.js';

const D_PAD = { U: 'dpup', D: 'dpdown', L: 'dpleft', R: 'dpright' };

async function openWithPad(desktop, args, canRumble) {
  const record = join(temporaryFolder(), 'game.json');
  const hardware = await Hardware.focused(desktop, [...args, '--record', record]);
  await hardware.plug(canRumble);
  const result = async () => {
    const isOver = () => existsSync(record) && replays.open(record).isOver;
    await inPlay(hardware, 'the end of the game', isOver, 90);
    return replays.open(record).game;
  };
  return { hardware, result };
}

/** An empty maze. `moves` gives the route that its save holds. */
async function openMaze(desktop) {
  const level = join(temporaryFolder(), 'level.txt');
  writeFileSync(level, `.........E\n${'..........\n'.repeat(8)}S.........`);
  const hardware = await Hardware.focused(desktop, ['maze', '--level', level]);
  const moves = () => {
    const path = filesIn(hardware.game.data, 'saves').find((name) => name.endsWith('.json'));
    const [{ commands, position } = { commands: [] }] = path
      ? JSON.parse(readFileSync(path)).playthroughs
      : [];
    return commands
      .map(([move, count]) => move.repeat(count))
      .join('')
      .slice(0, position);
  };
  return { hardware, moves };
}

windowTest('a maze is won with a pad alone', async (desktop) => {
  const { hardware, result } = await openWithPad(desktop, ['maze', '--seed', '11']);
  const model = dealtGame('maze', { deal: 'fair', difficulty: 5, seed: 11 });
  await hardware.pad('a');
  while (model.outcome === 'unfinished') {
    const move = bestMove(model);
    await hardware.pad(D_PAD[move]);
    model.apply(move);
  }
  assert.equal([(await result()).fingerprint(), model.outcome], [model.fingerprint(), 'won']);
  await hardware.pad('b', 'b');
  assert.is(await exitOf(hardware.game), 0, hardware.game.errors);
});

windowTest('Pong is played to the end with a pad that cannot rumble', async (desktop) => {
  const { hardware, result } = await openWithPad(
    desktop,
    ['pong', '--seed', '1', '--points', '2'],
    false,
  );
  await hardware.pad('a');
  await hardware.send('pad 0 lefty -32000');
  await paddleAt(hardware, 48);
  await hardware.send('pad 0 lefty 3000', 'pad 0 dpdown 1');
  await paddleAt(hardware, 592);
  assert.is(Math.max(...(await result()).score), 2);
  assert.is(hardware.game.output, '');
});

windowTest(
  'pulling a pad out during a rumble pauses Pong, and another takes over',
  async (desktop) => {
    const { hardware } = await openWithPad(desktop, ['pong', '--seed', '1']);
    const { game } = hardware;
    await hardware.send('pad-remove-on-rumble');
    await hardware.pad('a');
    await inPlay(hardware, 'a rumble', () => game.output.includes('rumble'), 90);
    await hardware.shows('the pause', hasCard);
    await hardware.plug();
    await hardware.pad('start');
    await hardware.shows('the court', (picture) => !hasCard(picture));
    await hardware.send('pad-remove 0', 'pad-add');
    await hardware.shows('the pause after a quick replug', hasCard);
    await hardware.pad('start');
    await hardware.shows('the court again', (picture) => !hasCard(picture));
    await hardware.send('close', 'pad 0 leftx 20000', 'pad 0 lefty -20000');
    assert.is(await exitOf(game), 0, game.errors);
  },
);

windowTest('of two pads, the one that stays keeps its paddle', async (desktop) => {
  const { hardware } = await openWithPad(desktop, ['pong', '--players', '2']);
  await hardware.plug();
  await hardware.pad('a');
  await hardware.send('pad-remove 0');
  await hardware.shows('the pause', hasCard);
  await hardware.pad('start');
  await hardware.send('pad 0 dpup 1');
  await hardware.shows(
    'the right paddle at the top',
    (picture) => picture.at(983, 80) === 'ffab7a',
  );
  assert.is(paddleOnScreen(await hardware.picture()), 320);
});

windowTest('each pull of a trigger is one redo', async (desktop) => {
  const { hardware, moves } = await openMaze(desktop);
  await hardware.plug();
  await hardware.pad('dpright', 'dpright', 'dpright', 'x', 'x', 'x');
  for (const position of [1, 2]) {
    await hardware.send('pad 0 righttrigger 32767', 'pad 0 righttrigger -32768');
    await waitFor(`redo ${position}`, () => moves() === 'R'.repeat(position));
  }
  await hardware.pad('dpup');
  await waitFor('a step from there', () => moves() === 'RRU');
});

windowTest(
  'a stick that is held while its pad is opened is centred when let go',
  async (desktop) => {
    const { hardware, moves } = await openMaze(desktop);
    for (const [held, route] of [
      [-24_000, 'UR'],
      [32_767, 'URUR'],
    ]) {
      await hardware.send(`pad-add-held ${held}`);
      await hardware.picture();
      await hardware.send(...[0, -30_000, 0].map((value) => `pad 0 lefty ${value}`));
      await hardware.pad('dpright');
      await waitFor(route, () => moves() === route);
      await hardware.send('pad-remove 0');
    }
  },
);

test.run();
