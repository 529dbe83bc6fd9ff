import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Lights } from '../../examples/lights/Lights.ts';
import { LIGHTS } from '../../examples/lights/main.ts';
import { range } from '../../src/model/numbers.ts';
import { GAMES } from '../../src/scenes/games.ts';
import { puzzleFrontend } from '../../src/scenes/puzzle/puzzleFrontend.ts';
import { PLAY } from '../../src/view/puzzle/layout.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { arcadeOnEach } from '../support/cli.js';
import { filesIn } from '../support/disk.js';
import { temporaryFolder } from '../support/temporary.js';

const source = (path) => new URL(`../../src/${path}`, import.meta.url);
const EXAMPLE = fileURLToPath(source('../examples/lights'));
const launcher = (root, game = LIGHTS, seed = 1) =>
  new HeadlessArcade(opening.launcher, { root, seed, games: [...GAMES, game] });

/** Clicks the fewest cells that put every light out. */
function solve(arcade) {
  const search = (lit, from, left) =>
    !lit.includes(true)
      ? []
      : left > 0 &&
        range(16, from).reduce((found, cell) => {
          const rest =
            !found && search(Lights.flipped(lit, Lights.placeOf(cell)), cell + 1, left - 1);
          return found || (rest && [cell, ...rest]);
        }, false);
  const cells = range(8).reduce((found, most) => found || search(arcade.game.lit, 0, most), false);
  for (const cell of cells)
    arcade.click(PLAY.board.at(132 + 164 * (cell % 4), 82 + 164 * (cell >> 2)));
  return arcade;
}

const commands = (...lists) =>
  arcadeOnEach(lists, { node: ['--import', 'tsx'], program: join(EXAMPLE, 'main.ts') }).map(
    ({ stdout, stderr }) => stdout + stderr,
  );

test('the example is at most 200 lines', () => {
  const text = filesIn(EXAMPLE)
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
  assert.ok(text.split('\n').length <= 201, String(text.split('\n').length));
});

test('the example is played through every screen that it is offered', async () => {
  const root = temporaryFolder();
  const first = launcher(root).visit('Free play', 3);
  assert.not.match(first.text, /Campaign|Endless|Calendar|Today/);
  assert.match(first.clickOn('5').press('F1').text, /flips a light/);
  assert.not.match(first.press('ESCAPE', 'RETURN').text, /Hint|Edit|PAR/);
  await first.press('RIGHT', 'RETURN', 'U', 'Y', 'H', 'E', 'R', 'RETURN').close();

  const second = launcher(root, LIGHTS, 50).visit('Your games');
  assert.is(second.text.match(/Lights Out Difficulty 5, 1 move played/g).length, 2);
  const { score, setup } = solve(second.clickOn('Continue')).game;
  assert.equal([setup.difficulty, second.clickOn('Review').tick(2000).game.score], [5, score]);
  await second.press('ESCAPE').clickOn('Share').close();

  const third = launcher(root);
  assert.match(third.visit('Records').text, `Difficulty 5 1 of 1, best ${score} moves`);
  assert.is(third.visit('Your games').clickOn('Review').screen, 'ReviewScene');
  third.display.clipboard = second.display.clipboard;
  assert.equal(
    third.visit('Paste a code').press('P').clickOn('Keep').game.setup.board,
    setup.board,
  );
  assert.match(solve(third.visit('My boards').clickOn('Play')).text, /You won/);
  assert.is(third.press('RETURN').playthrough.position, 0);
  await third.close();
  const [verdict] = commands(['replay', join(root, 'replays/lights.json'), '--check']);
  assert.match(verdict, /lights, won/);

  // Without the game, its files are passed over and kept.
  const files = () => filesIn(root).filter((path) => readFileSync(path, 'utf8').includes('lights'));
  const before = files();
  const without = new HeadlessArcade(opening.launcher, { root }).press('M').visit('Your games');
  await without.close();
  assert.equal([files(), without.notices.filter((notice) => /damaged/.test(notice))], [before, []]);
});

test('it gets its own command, and only the flags and commands that can work', () => {
  const [help, dealt, dated, solved] = commands(
    ['lights', '--help'],
    ['deal', 'lights', '--difficulty', '1'],
    ['deal', 'lights', '--date', 'today'],
    ['solve', 'lights', '-'],
  );
  assert.match(help, /--difficulty +The presses/);
  assert.not.match(help, /--date|--grade/);
  assert.match(dealt, /^([O.]{4}\n){4}$/);
  assert.match(dated, /--date is not an option of lights/);
  assert.match(solved, /must be maze or mouse/);
});

test('a save from an earlier version of the rules goes on under that version', async () => {
  const root = temporaryFolder();
  await launcher(root).visit('Free play', 3).press('RETURN', 'RETURN', 'U').close();
  const versions = new Set();
  const rules = Object.assign(Object.create(LIGHTS.rules), {
    version: 2,
    start: (setup, _memo, version) => (versions.add(version), LIGHTS.rules.start(setup)),
  });
  const later = solve(launcher(root, puzzleFrontend({ ...LIGHTS, rules })).clickOn('Continue'));
  await later.close();
  const replay = JSON.parse(readFileSync(join(root, 'replays/lights.json')));
  assert.equal([later.notices, [...versions], replay.rules], [[], [1], 1]);
});

test('outside their own folders, only the three lists name a game', () => {
  const root = fileURLToPath(source(''));
  const naming = filesIn(root)
    .map((path) => relative(root, path).replaceAll('\\', '/'))
    .filter((path) => !/\/(pong|mouse|maze)\//.test(path))
    .filter((path) =>
      /pong|maze|'mouse'|mouse\/|catch the mouse/i.test(readFileSync(join(root, path), 'utf8')),
    );
  assert.equal(naming.sort(), ['model/games.ts', 'scenes/games.ts', 'view/text/games.ts']);
});

test.run();
