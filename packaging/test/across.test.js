import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { arcade, environment, fixture } from '../../test/support/cli.js';
import { assertHeedsBootstrap, withHelperNodes } from '../../test/support/internet/loopback.js';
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

/** How each system starts Pong. `start` gives a function that reads what the game has printed. */
const linux = {
  record: debian.outside('/tmp/match.json'),
  run: (args, env) => debian.run(args, { env }),
  start(flags, env) {
    const args = `pong ${flags} --record /tmp/match.json`.split(' ');
    const game = debian.spawn(desktop, args, { ...desktop.env, ...env });
    return () => game.output;
  },
};
const windows = {
  record: join(folder, 'match.json'),
  run: (args, env) => wine.console(folder, `arcade ${args.join(' ')}`, env),
  start: (flags, env) =>
    wine.startInConsole(folder, `arcade pong ${flags} --record match.json`, env),
};

async function playMatch(host, guest, hosting, env) {
  const records = [host.record, guest.record];
  for (const record of records) fs.rmSync(record, { force: true });
  const output = host.start(`--host ${hosting} --seed 5`, env);
  const [code] = (await waitFor('the code', output)).split('\n');
  guest.start(`--join ${code}`, env);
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
}

test('a match between the two ends in agreement', () =>
  playMatch(linux, windows, '--bind 127.0.0.1 --port 0 --points 2 --spin --obstacles'));

test('unless a test gives others, both systems have the helper nodes of every test', () => {
  const printed = [
    debian.run(['ARCADE_BOOTSTRAP'], { program: 'printenv' }),
    wine.console(join(folder, 'game'), 'node -p process.env.ARCADE_BOOTSTRAP'),
  ];
  for (const { stdout } of printed) assert.is(stdout.trim(), environment().ARCADE_BOOTSTRAP);
});

for (const [name, host, guest] of [
  ['Linux', linux, windows],
  ['Windows', windows, linux],
]) {
  test(`${name} hosts by an internet code, and the match ends in agreement`, () => {
    for (const { run } of [host, guest]) assertHeedsBootstrap(run);
    return withHelperNodes((env) => playMatch(host, guest, '--internet --points 1', env));
  });
}

test("each carries only its own system's addons, and the licence of every bundled package", () => {
  for (const [top, system] of [
    [debian.outside(debian.folder), 'linux-x64'],
    [folder, 'win32-x64'],
  ]) {
    const read = (path) => fs.readFileSync(join(top, path), 'utf8');
    const files = read('game/files.txt').split('\n');
    assert.equal(
      files.filter((file) => file.includes('prebuilds')),
      ['sodium-native', 'udx-native'].map(
        (name) => `node_modules/${name}/prebuilds/${system}/${name}.node`,
      ),
    );
    // esbuild heads each part of a bundle with the path that it came from.
    const code = files
      .filter((file) => /^node_modules\/[^/]+\/index\.js$/.test(file))
      .map((file) => read(`game/${file}`));
    const bundled = new Set(code.join('').match(/(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm));
    assert.ok(bundled.has('@hyperswarm/secret-stream'));
    const licences = read('licences/internet-packages.txt');
    for (const name of [...bundled, 'sodium-native', 'udx-native'])
      assert.match(licences, `== ${name} `);
    assert.match(read('licences/libsodium.txt'), 'Frank Denis');
    assert.match(read('licences/internet-addons.txt'), /libudx.*Redistributions in binary form/s);
  }
});

test.run();
