import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { GAMES } from '../../src/scenes/games.ts';
import { filesIn } from '../support/disk.js';
import { STONES_RULES, STONES_UI } from '../support/fourthGame.js';
import { HeadlessArcade, opening } from '../support/HeadlessArcade.js';
import { temporaryFolder } from '../support/temporary.js';

const source = (path) => new URL(`../../src/${path}`, import.meta.url);
const launcher = (root, game = STONES_UI, seed = 1) =>
  new HeadlessArcade(opening.launcher, { root, seed, games: [...GAMES, game] });

function hopAcross(arcade) {
  while (!arcade.playthrough.isOver)
    arcade.press(finish(STONES_RULES.solver.advise(arcade.game)).move === 1 ? 'RIGHT' : 'UP');
  return arcade;
}

function command(line, input) {
  const script = `
    import { CommandLine } from '${source('cli/CommandLine.ts')}';
    import { GAME_RULES } from '${source('model/games.ts')}';
    import { STONES_RULES } from '${new URL('../support/fourthGame.js', import.meta.url)}';
    await new CommandLine([...GAME_RULES, STONES_RULES]).run(${JSON.stringify(line)});`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '-e', script],
    { input, encoding: 'utf8' },
  );
  return stdout + stderr;
}

test('a game that is registered from outside gets a card, options, saves, records and replays', async () => {
  const root = temporaryFolder();
  const first = launcher(root)
    .clickOn('Free play', 3)
    .type('7')
    .press('RETURN', 'UP', 'U', 'RIGHT', 'R', 'RIGHT', 'U');
  await first.close();

  const second = launcher(root, STONES_UI, 50);
  assert.match(
    second.clickOn('Saved games').text,
    /Stepping Stones 7 stones, 0 moves played .* 1 move played/,
  );
  hopAcross(second.press('ESCAPE').clickOn('Free play', 3).press('RETURN', 'R'));
  const { score, setup } = second.game;
  assert.equal([setup.difficulty, second.press('L').tick(2000).game.score], [7, score]);
  await second.close();

  const third = launcher(root);
  assert.match(
    third.clickOn('Records').clickOn('Stepping Stones').text,
    `Difficulty 7 1 1 ${score} hops`,
  );
  assert.is(third.clickOn('History').clickOn('Watch').screen, 'ReplayScene');
  assert.is(
    command(['replay', join(root, 'replays/stones.json'), '--check', '--json']),
    `{"game":"stones","outcome":"won","score":${score}}\n`,
  );

  // Without the game, its files are passed over and kept.
  const files = () => filesIn(root).filter((path) => readFileSync(path, 'utf8').includes('stones'));
  const before = files();
  const without = new HeadlessArcade(opening.launcher, { root }).press('M').clickOn('Saved games');
  await without.close();
  assert.equal([files(), without.notices.filter((notice) => /damaged/.test(notice))], [before, []]);
});

test('it gets its own command, flags, deals and solver report', () => {
  assert.match(command(['stones', '--help']), /--difficulty +How many stones/);
  assert.match(command(['deal', 'stones', '--difficulty', '3']), /^(O\.?){3}\n$/);
  assert.match(command(['deal', 'stones', '--size', '9']), /--size is not an option of stones/);
  assert.is(command(['solve', 'stones', '-', '--json'], 'OO.O'), '{"hops":3}\n');
});

test('a save from an earlier version of the rules goes on under that version', async () => {
  const root = temporaryFolder();
  await launcher(root).clickOn('Free play', 3).press('RETURN', 'RIGHT', 'U').close();
  const versions = new Set();
  const rules = Object.assign(Object.create(STONES_RULES), {
    version: 2,
    start: (setup, _memo, version) => (versions.add(version), STONES_RULES.start(setup)),
  });
  const later = hopAcross(launcher(root, { ...STONES_UI, rules }).clickOn('Continue'));
  await later.close();
  const replay = JSON.parse(readFileSync(join(root, 'replays/stones.json')));
  assert.equal([later.notices, [...versions], replay.rules], [[], [1], 1]);
});

test('outside their own folders, only the two lists name a game', () => {
  const root = fileURLToPath(source(''));
  const naming = filesIn(root)
    .map((path) => relative(root, path).replaceAll('\\', '/'))
    .filter((path) => !/\/(pong|mouse|maze)\//.test(path))
    .filter((path) =>
      /pong|maze|'mouse'|mouse\/|catch the mouse/i.test(readFileSync(join(root, path), 'utf8')),
    );
  assert.equal(naming.sort(), ['model/games.ts', 'scenes/games.ts']);
});

test.run();
