import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { arcade, fixture } from '../../test/support/cli.js';
import { Desktop } from '../../test/support/window/Desktop.js';
import { replays } from '../../test/support/rules.js';
import { waitFor } from '../../test/support/waitFor.js';
import { exitOf, recorded } from '../../test/support/window/windowTest.js';
import { run } from '../steps.js';
import { Debian11 } from './support/Debian11.js';
import { Wine } from './support/Wine.js';

const desktop = await Desktop.start();
const debian = await Debian11.start();
const wine = new Wine(desktop);
const folder = wine.unzip();
const exe = join(folder, 'Arcade.exe');

test.after.each(async () => {
  wine.stop();
  await desktop.clear();
});

test('seeds, dates, codes and replays give the same bytes in both, and in the checkout', () => {
  const files = ['pong', 'mouse', 'maze'].map((game) => `v1/replays/${game}.json`);
  for (const file of files)
    for (const place of [folder, debian.outside('/tmp')])
      fs.cpSync(fixture(file), join(place, file));
  const pipes = [
    ...['mouse', 'maze'].flatMap((game) => [
      [`deal ${game} --seed 7 --count 3${game === 'mouse' ? ' --size 9' : ''}`],
      [`deal ${game} --grade 3 --seed 11`, `solve ${game} - --json`],
      [`deal ${game} --date 2026-12-22`, `code ${game} -`],
      [`levels ${game} --json`],
    ]),
    ...files.map((file) => [`replay ${file} --check --json`]),
  ];
  for (const pipe of pipes) {
    const through = (runner) =>
      pipe.reduce((input, line) => {
        const { status, stdout, stderr } = runner(line.split(' '), { input });
        assert.is(status, 0, stderr);
        return stdout;
      }, '');
    const inCheckout = (args, options) =>
      arcade(
        args.map((arg) => (files.includes(arg) ? fixture(arg) : arg)),
        options,
      );
    const onWindows = wine.console(folder, pipe.map((line) => `arcade ${line}`).join(' | '));
    const expected = through(inCheckout);
    assert.equal(
      [through(debian.run.bind(debian)), onWindows.stdout],
      [expected, expected],
      pipe[0],
    );
  }
});

test('a game that was begun on one system goes on on the other, and back', async () => {
  const onLinux = debian.outside('/home/player/.local/share/arcade');
  const carry = (from, to) => {
    fs.rmSync(to, { recursive: true, force: true });
    fs.cpSync(from, to, { recursive: true });
    run(['chmod', '-R', 'a+rwX', to]);
  };
  const play = async (game, ...keys) => {
    desktop.keys('Return');
    await waitFor('the maze', () => desktop.titleOf() === 'MazeRunner - Arcade');
    desktop.keys(...keys, 'ctrl+q');
    assert.is(await exitOf(game), 0);
  };
  await play(await debian.open(desktop, ['maze', '--seed', '4']), 'Right', 'm');
  carry(onLinux, wine.data);
  await play(await wine.open(exe), 'Left');
  carry(wine.data, onLinux);
  const last = await debian.open(desktop, ['--record', '/tmp/maze.json']);
  await play(last, 'Right');
  const moves = [...replays.open(debian.outside('/tmp/maze.json')).runs()].map(([move]) => move);
  const settings = fs.readFileSync(join(onLinux, 'settings.json'), 'utf8');
  assert.equal([moves, last.errors, /"sound": ?false/.test(settings)], [['R', 'L', 'R'], '', true]);
});

test('a match between the two ends in agreement', async () => {
  const records = [debian.outside('/tmp/match.json'), join(folder, 'match.json')];
  const hosting = '--host --bind 127.0.0.1 --port 0 --points 2 --seed 5 --spin --obstacles';
  const host = await debian.open(desktop, [
    'pong',
    ...hosting.split(' '),
    '--record',
    '/tmp/match.json',
  ]);
  const [code] = (await waitFor('the code', () => host.output)).split('\n');
  desktop.spawn('wine', [exe, 'pong', '--join', code, '--record', Wine.path(records[1])], wine.env);
  // The guest's window takes the focus when it opens, and with it these presses.
  const isOver = () => {
    desktop.xdotool('keydown', 'Down', 'sleep', 0.1, 'keyup', 'Down');
    return records.every(fs.existsSync);
  };
  await waitFor('both recordings', isOver, 180);
  const ours = replays.open(records[0]);
  const theirs = await recorded(records[1], { won: 'lost', lost: 'won' }[ours.game.outcome]);
  assert.equal([...theirs.runs()], [...ours.runs()]);
  assert.ok([...ours.runs()].some(([command]) => command.endsWith('d')));
});

test.run();
