import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fixture } from '../support/cli.js';
import { dealtGame } from '../support/games.js';
import { bestMove, centreOfCube, worstClick } from '../support/arcade/play.js';
import { temporaryFolder } from '../support/temporary.js';
import { packOf, room } from '../support/packs.js';
import { waitFor } from '../support/waitFor.js';
import {
  exitOf,
  hasCard,
  inPlay,
  paddleAt,
  isLetterboxed,
  paddleOnScreen,
  recorded,
  windowTest,
  XKEY,
} from '../support/window/windowTest.js';
import { replays } from '../support/rules.js';

const newRecord = () => join(temporaryFolder(), 'game.json');
/** The same game as the window's, to work out the moves on. */
const twin = (name, options) => dealtGame(name, { deal: 'fair', ...options });
windowTest(
  'Pong is played by keys and mouse to its result, restarted, and quit',
  async (desktop) => {
    const record = newRecord();
    const game = await desktop.open([
      'pong',
      '--seed',
      '3',
      '--difficulty',
      'hard',
      '--points',
      '4',
      '--record',
      record,
    ]);
    desktop.keys('Return');
    await desktop.sees(300, 630, '0f1522');
    desktop.xdotool('keydown', 's');
    await paddleAt(desktop, 592);
    desktop.xdotool('keyup', 's', 'mousemove', '--window', desktop.window, 300, 266);
    await paddleAt(desktop, 200);
    desktop.xdotool('keydown', 'Up');
    await paddleAt(desktop, 48);
    desktop.xdotool('keyup', 'Up');
    await inPlay(desktop, 'the end of the match', () => existsSync(record), 180);
    assert.is((await recorded(record, 'lost')).game.score[1], 4);
    await waitFor('the result', () => hasCard(desktop.picture()));
    desktop.click({ x: 340, y: 460 });
    await paddleAt(desktop, 320);
    // A match replaces the recording only once it has begun, and each point is saved.
    const saves = join(game.data, 'saves');
    await inPlay(desktop, 'a point', () =>
      readdirSync(saves).some((name) => name.endsWith('.json')),
    );
    desktop.keys('Escape');
    // Resume, lit by the pointer that is still on it.
    await desktop.sees(340, 442, 'f0f4fb');
    desktop.click({ x: 600, y: 514 });
    assert.equal(
      [await exitOf(game), game.errors, replays.open(record).game.outcome],
      [0, '', 'unfinished'],
    );
  },
);

windowTest(
  'Catch the Mouse is won and lost by clicks, at another window size too',
  async (desktop) => {
    const record = newRecord();
    const game = await desktop.open([
      'mouse',
      '9',
      '--seed',
      '12',
      '--difficulty',
      'hard',
      '--resizable',
      '--record',
      record,
    ]);
    const play = (choose, toWindow) => {
      const model = twin('mouse', { size: 9, seed: 12, difficulty: 'hard' });
      while (model.outcome === 'unfinished') {
        const move = choose(model);
        desktop.click(toWindow(centreOfCube(model, move)));
        model.apply(move);
      }
      return model.fingerprint();
    };
    const won = play(bestMove, (point) => point);
    assert.is((await recorded(record, 'won')).game.fingerprint(), won);

    desktop.keys('t');
    desktop.xdotool('windowsize', desktop.window, 1000, 480);
    await waitFor(
      'the letterbox',
      () => desktop.geometry().height === 480 && isLetterboxed(desktop.picture(), 480, 180),
    );
    const small = (point) => ({ x: 180 + point.x * 0.625, y: point.y * 0.625 });
    const lost = play(worstClick, small);
    assert.is((await recorded(record, 'lost')).game.fingerprint(), lost);
    desktop.click(small({ x: 676, y: 696 }));
    assert.is(await exitOf(game), 0);
  },
);

windowTest(
  'MazeRunner takes a typed difficulty, and is won and lost by the keys',
  async (desktop) => {
    const record = newRecord();
    await desktop.open(['maze', '--seed', '4', '--record', record]);
    const model = twin('maze', { difficulty: 10, seed: 4 });
    desktop.keys('1', '0', 'Return');
    while (model.outcome === 'unfinished') {
      const move = bestMove(model);
      desktop.keys(XKEY[move]);
      model.apply(move);
    }
    assert.is((await recorded(record, 'won')).game.fingerprint(), model.fingerprint());
    desktop.keys('t', ...'ws'.repeat(6));
    assert.is((await recorded(record, 'lost')).game.score, -1);
  },
);

windowTest('a pack that the command names is added, and plays', async (desktop) => {
  const [record, path] = [newRecord(), join(temporaryFolder(), 'club.txt')];
  writeFileSync(path, packOf('Club', [1, 2]));
  const game = await desktop.open([path, '--record', record]);
  desktop.keys('Return', 'Right', 'Right');
  const { setup } = await recorded(record, 'won');
  assert.equal([setup.deal, setup.board.join('\n')], ['pack', room(1)]);
  assert.is(readdirSync(join(game.data, 'boards')).length, 1);
});

windowTest('after a kill, the launcher continues the game', async (desktop) => {
  const level = new URL('../../assets/boards/maze-toll-road.txt', import.meta.url).pathname;
  const first = await desktop.open(['maze', '--level', decodeURIComponent(level)]);
  desktop.keys('Right', 'Right');
  const saves = join(first.data, 'saves');
  await waitFor(
    'the save',
    () =>
      existsSync(saves) &&
      readdirSync(saves).some(
        (name) =>
          name.endsWith('.json') && readFileSync(join(saves, name), 'utf8').includes('["R",2]'),
      ),
  );
  await desktop.clear();

  const record = newRecord();
  const second = await desktop.open(['--record', record], { env: { ARCADE_DATA_DIR: first.data } });
  desktop.keys('Return');
  await waitFor('the maze', () => desktop.titleOf() === 'MazeRunner - Arcade');
  desktop.keys('Up', 'Escape', 'ctrl+q');
  assert.equal(
    [await exitOf(second), [...replays.open(record).runs()]],
    [
      0,
      [
        ['R', 2],
        ['U', 1],
      ],
    ],
  );
});

windowTest('a board or a replay opens in place of a command', async (desktop) => {
  for (const [name, title] of [
    ['boards/maze-spreadsheet.csv', 'MazeRunner - Arcade'],
    ['v1/replays/pong.json', 'Pong - Arcade'],
  ]) {
    await desktop.open([fixture(name)]);
    await waitFor(title, () => desktop.titleOf() === title);
    await desktop.clear();
  }
});

windowTest('a replay plays in the window', async (desktop) => {
  const game = await desktop.open(['replay', fixture('v1/replays/pong.json')]);
  await waitFor('the paddle to move', () => Math.abs(paddleOnScreen(desktop.picture()) - 320) > 20);
  desktop.keys('Escape');
  assert.equal([await exitOf(game), readdirSync(game.data)], [0, []]);
});

test.run();
