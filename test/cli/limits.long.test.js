import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { JsonFormat } from '../../src/storage/files/JsonFormat.ts';
import { arcade, BIN, environment, fixture } from '../support/cli.js';
import { TOO_LARGE_MAZE } from '../support/games.js';
import { RULES } from '../support/rules.js';
import { unless } from '../support/skipped.js';
import { folderWith, temporaryFolder } from '../support/temporary.js';

const HEAP = '--max-old-space-size=1024';
const MOST_MB = 250;
/** Has the program end with its peak memory, in kB, on standard error. */
const PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
const ROOM = JsonFormat.MAX_BYTES - 8192;
const MANY = 249_000;
const TOO_MUCH = /more than any replay can/;

const sample = (name) => readFileSync(fixture(`v1/${name}.json`), 'utf8');
const list = (item, count = Math.floor(ROOM / (item.length + 1))) =>
  `[${`${item},`.repeat(count - 1)}${item}]`;
const many = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join();
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

/** A stored sample with some JSON text in the place of one field. */
function edited(name, path, json) {
  const content = JSON.parse(sample(name));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], content)[keys.at(-1)] = '@';
  const file = JSON.stringify(content).replace('"@"', () => json);
  assert.ok(Buffer.byteLength(file) <= JsonFormat.MAX_BYTES, path);
  return file;
}

function check(replay) {
  const path = join(folderWith({ replay }), 'replay');
  return arcade(['replay', path, '--check', '--json'], { node: [HEAP, PEAK] });
}

const megabytesIn = (stderr) => Number(/peak (\d+)/.exec(stderr)[1]) / 1000;

/** Reads all of a data folder, as the launcher does. */
function open(root, mostMb = Infinity) {
  const script = `
    import { Storage } from '${new URL('../../src/storage/Storage.ts', import.meta.url)}';
    import { NodeDisk } from '${new URL('../../src/storage/node/NodeDisk.ts', import.meta.url)}';
    import { DataFolder } from '${new URL('../../src/storage/files/DataFolder.ts', import.meta.url)}';
    import { GAME_RULES } from '${new URL('../../src/model/games.ts', import.meta.url)}';
    const storage = new Storage(GAME_RULES, { disk: new NodeDisk(process.argv[1]), now: () => new Date(), notify() {} });
    console.log(JSON.stringify({
      saves: [...storage.files.saves.list()].length,
      hasReplay: Boolean(new DataFolder({ disk: storage.disk }, () => {}).read('replays/pong.json', storage.replays)),
      played: storage.book('maze').overall.played,
    }));
    await storage.flush();`;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [HEAP, PEAK, '--import', 'tsx', '--input-type=module', '--eval', script, root],
    { encoding: 'utf8' },
  );
  assert.is(status, 0, stderr);
  assert.ok(megabytesIn(stderr) < mostMb, stderr);
  return JSON.parse(stdout);
}

const MISSHAPEN = {
  'a million rows': ['setup.board', () => list('".........."'), TOO_MUCH],
  'many long rows': ['setup.board', () => list(`"${'.'.repeat(99)}"`), /not a valid board/],
  'one huge row': ['setup.board', () => `["${'.'.repeat(ROOM)}"]`, /not a valid board/],
  'a row of line ends': ['setup.board', () => `["${'\\n'.repeat(ROOM / 2)}"]`, /not a valid board/],
  'two million runs': ['commands', () => list('["U",1]'), /more entries than any game/],
  'a misshapen run at the very end': [
    'commands',
    () => list('["- -",1]').replace(/]$/, ',[]]'),
    /entry 1676903 is not a command and a count/,
  ],
  'runs of too many hours': ['commands', () => list('["- -",7]'), /more than 24 hours/],
  'a million lists of commands': [
    'commands',
    () => list('{"commands":[["U",1]]}'),
    /entry 1 is not/,
  ],
  'millions of empty runs': ['commands', () => list('[]'), /more entries than any game/],
  'a wrong command at the very end': [
    'commands',
    () => list('["- -",1]').replace(/]$/, ',["x",1]]'),
    /at commands: entry 1676903 is not a command/,
  ],
  'a million different commands': [
    'commands',
    () => `[${many(1_500_000, (index) => `["${index.toString(36)}",1]`)}]`,
    /at commands: entry 1 is not a command/,
  ],
  'a huge score': ['check.score', () => list('0'), TOO_MUCH],
  'a long score': ['check.score', () => list('0', MANY), /at check\.score/],
  'a huge name': ['game', () => `"€${'x'.repeat(ROOM)}"`, /damaged at game/],
  'millions of objects': ['setup', () => list('{}'), TOO_MUCH],
  'a million keys': [
    'setup',
    () => `{${many(1_500_000, (index) => `"${index.toString(36)}":0`)}}`,
    TOO_MUCH,
  ],
  'objects of every shape': [
    'setup',
    () => `[${many(MANY / 2, (index) => `{"k${index}":1.5}`)}]`,
    /damaged at setup/,
  ],
  'millions of levels': ['setup', () => nested(ROOM / 2), TOO_MUCH],
  'millions of levels that never close': ['extra', () => '{"":'.repeat(ROOM / 4), TOO_MUCH],
  'deep nesting': ['setup.seed', () => nested(MANY), TOO_MUCH],
  'one run of millions of levels': ['commands', () => nested(ROOM / 2), TOO_MUCH],
  'one run of millions of objects': ['commands', () => `[${list('{}')}]`, TOO_MUCH],
};
for (const [name, [path, json, message]] of Object.entries(MISSHAPEN)) {
  test(`a replay with ${name} is refused within ${MOST_MB} MB`, () => {
    const game = path === 'commands' ? 'pong' : 'maze';
    const { status, stderr } = check(edited(`replays/${game}`, path, json()));
    assert.is(status, 2, stderr);
    assert.match(stderr, message);
    assert.ok(megabytesIn(stderr) < MOST_MB, stderr);
  });
}

test('legal moves by the million are refused within a 1 GB heap', () => {
  for (const [pairs, code, message] of [
    [1_000_000, 2, /more entries than any game can have/],
    [838_000, 1, /the rules refuse command 13/],
  ]) {
    const { status, stderr } = check(
      edited('replays/maze', 'commands', `${list('["U",1],["D",1]', pairs)},"note":"€"`),
    );
    assert.is(status, code, stderr);
    assert.match(stderr, message);
  }
});

/** A replay of two players who return every ball, with a run for each tick. */
function longRally(ticks) {
  const setup = { ...JSON.parse(sample('replays/pong')).setup, players: 2 };
  Object.assign(setup, { accelerate: false, spin: false, obstacles: false, powerUps: false });
  const game = RULES.pong.start(setup);
  const commands = Array.from({ length: ticks }, () => {
    const [ball] = game.match.balls;
    const [left, right] = ['left', 'right'].map((side) => {
      const gap = ball ? ball.position.y - game.match.players[side].paddle.y : 0;
      return Math.abs(gap) < 6 ? '-' : gap < 0 ? 'u' : 'd';
    });
    assert.type(game.apply(RULES.pong.decode(`${left} ${right}`)), 'object');
    return [`${left} ${right}`, 1];
  });
  const sorted = Object.entries(setup).sort(([a], [b]) => (a < b ? -1 : 1));
  const digest = createHash('sha256')
    .update(JSON.stringify([sorted, commands, game.fingerprint()]))
    .digest('hex');
  const check = { outcome: game.outcome, score: game.score, digest };
  return { format: 'arcade-replay', version: 1, game: 'pong', rules: 1, setup, commands, check };
}

test('the most runs that fit in a file are verified, and listed, within a 1 GB heap', () => {
  const content = longRally(Math.floor(ROOM / 10));
  const replay = JSON.stringify(content);
  const { status, stdout, stderr } = check(replay);
  assert.is(status, 0, stderr);
  assert.equal(JSON.parse(stdout).score, content.check.score);

  const playthrough = JSON.stringify({ ...content, position: 0, assisted: false });
  const save = edited('saves/pong', 'rounds.0', playthrough);
  const root = folderWith({
    'replays/pong.json': replay,
    'saves/a.json': save,
    'saves/copy.json': save,
  });
  assert.equal(open(root), { saves: 1, hasReplay: true, played: 0 });
});

test('indents and a long unknown text do not count against a replay', () => {
  const content = { ...longRally(MANY), note: 'x'.repeat(2 ** 20) };
  const { status, stderr } = check(JSON.stringify(content, null, 2));
  assert.is(status, 0, stderr);
});

test('within a 1 GB heap, misshapen stored files are set aside, and large or newer ones kept', () => {
  const playthrough = JSON.stringify(JSON.parse(sample('saves/maze')).rounds[1]);
  const result = JSON.parse(sample('records/run')).results[0];
  const kept = {
    'saves/long.json': edited('saves/maze', 'rounds', list(playthrough, 5000)),
    'records/long.json': edited(
      'records/run',
      'results',
      `[${many(30_000, (at) => JSON.stringify({ ...result, at }))}]`,
    ),
    'saves/newer.json': edited('saves/maze', 'extra', list('{}')).replace(':1,', ':9,'),
  };
  const misshapen = {
    'settings.json': edited('settings', 'volume', list('{}')),
    'saves/empty.json': edited('saves/maze', 'rounds', list('{}', MANY / 2)),
    'saves/board.json': edited('saves/mouse', 'rounds.1.setup.board', `["${'S'.repeat(ROOM)}"]`),
    'records/results.json': edited('records/run', 'results', list('[]')),
    'records/deep.json': edited('records/run', 'results.0.at', nested(ROOM / 2)),
  };
  const root = folderWith({ ...kept, ...misshapen });
  assert.equal(open(root), { saves: 1, hasReplay: false, played: 30_000 });
  const left = readdirSync(root, { recursive: true }).filter((name) =>
    /(?<!records.[\da-f]{16})\.json$/.test(name),
  );
  // A long history is moved to the archive, and all of it is read from there.
  assert.match(
    left.sort().join(' '),
    /^(archive\S+ ){3}ratings\.json saves.maze\.\S+ saves.newer\.json$/,
  );
  assert.is(open(root).played, 30_000);
});

test(`a save that is over a limit is set aside within ${MOST_MB} MB`, () => {
  for (const save of [
    edited('saves/pong', 'rounds.0.commands', list('["- -",7]')),
    edited('saves/maze', 'rounds.0.commands', list('["U",1],["D",1]')),
    edited('saves/maze', 'rounds.0.setup', nested(ROOM / 2)),
  ]) {
    const root = folderWith({ 'saves/over.json': save });
    assert.is(open(root, MOST_MB).saves, 0);
    assert.match(readdirSync(join(root, 'saves')).join(), /^over\.json\.damaged-\w+$/);
  }
});

function inShell(script, args) {
  const options = { env: environment(), cwd: temporaryFolder(), encoding: 'utf8' };
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN, ...args], options);
}

const onLinux = unless(process.platform !== 'linux' && 'it needs /dev/full and ulimit', test);

onLinux('a command whose output cannot be written says why and exits 1', () => {
  const board = join(folderWith({ board: '....\n.MS.\n....\n....' }), 'board');
  for (const args of [
    ['deal', 'maze'],
    ['solve', 'mouse', board],
    ['replay', fixture('v1/replays/maze.json'), '--check'],
    ['--help'],
    ['--version'],
  ]) {
    const { status, stderr } = inShell('"$@" >/dev/full', args);
    assert.is(stderr, 'arcade: cannot write to standard output: the disk is full\n');
    assert.is(status, 1);
  }
});

onLinux('output that fits in its file only in part is a failure too', () => {
  const { status, stderr } = inShell('ulimit -f 1; "$@" >out', ['pong', '--help']);
  assert.match(stderr, /^arcade: cannot write to standard output: .*too large/);
  assert.is(status, 1);
  const deal = ['deal', 'maze', '--seed', '1', '--count', '3'];
  assert.is(inShell('"$@" >out && cat out', deal).stdout, arcade(deal).stdout);
});

test('a reader that leaves early is no error', async () => {
  const args = [BIN, 'deal', 'maze', '--plain', '--count', '1000000'];
  const child = spawn(process.execPath, args, { env: environment() });
  child.stdout.once('data', () => child.stdout.destroy());
  const [[status], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr)]);
  assert.equal([status, stderr], [0, '']);
});

test('solve says so when a maze is too large to search', () => {
  const { status, stdout } = arcade(['solve', 'maze', '-', '--json'], {
    input: TOO_LARGE_MAZE.join('\n'),
  });
  assert.equal([status, stdout], [0, '{"winnable":null}\n']);
});

test.run();
