import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Random } from '../../src/model/Random.ts';
import { JoinCode } from '../../src/net/JoinCode.ts';
import { arcade } from '../support/cli.js';
import { Hardware } from '../support/window/Hardware.js';
import { Relay } from '../support/pong/Relay.js';
import { replays } from '../support/rules.js';
import { temporaryFolder } from '../support/temporary.js';
import { waitFor } from '../support/waitFor.js';
import { exitOf, paddleOnScreen, windowTest } from '../support/window/windowTest.js';

const HERE = '127.0.0.1';

async function start(desktop, ...args) {
  const record = join(temporaryFolder(), 'match.json');
  const side = await Hardware.open(desktop, ['pong', '--record', record, ...args]);
  side.recorded = async (seconds) => {
    await waitFor('the recording', () => existsSync(record), seconds);
    return replays.open(record);
  };
  return side;
}

async function host(desktop, ...options) {
  const side = await start(desktop, '--host', '--bind', HERE, '--port', '0', ...options);
  const [code] = (await waitFor('the code', () => side.game.output)).split('\n');
  return [side, code];
}

windowTest(
  'two processes play to the end through a lossy relay, and write the same commands',
  async (desktop) => {
    const [left, code] = await host(
      desktop,
      '--points',
      '2',
      '--seed',
      '5',
      '--spin',
      '--obstacles',
    );
    const relay = await Relay.open(JoinCode.read(code, 'pong').host.port, new Random(1, 'relay'));
    try {
      const right = await start(desktop, '--join', code, '--via', `${HERE}:${relay.port}`);
      await left.shows('the court', (picture) => paddleOnScreen(picture) === 320);
      await left.send('key-down W');
      await right.shows(
        "the host's paddle at the top",
        (picture) => paddleOnScreen(picture) === 48,
      );
      await right.send('key-down Down');
      const [ours, theirs] = await Promise.all([left.recorded(120), right.recorded(120)]);
      assert.equal([...ours.runs()], [...theirs.runs()]);
      assert.ok([...ours.runs()].some(([command]) => command === 'u d'));
      assert.equal([ours.game.outcome, theirs.game.outcome].sort(), ['lost', 'won']);
      assert.ok(relay.dropped > 10);
      for (const side of [left, right]) await side.send('close');
      for (const { game } of [left, right])
        assert.equal([await exitOf(game), game.errors], [0, '']);
    } finally {
      relay.close();
    }
  },
);

windowTest(
  'when one side is killed, the other holds, gives up and keeps the replay',
  async (desktop) => {
    const [left, code] = await host(desktop, '--points', '21');
    const right = await start(desktop, '--join', code);
    await left.shows('the court', (picture) => paddleOnScreen(picture) === 320);
    await left.send('key-down S');
    await right.shows(
      "the host's paddle at the bottom",
      (picture) => paddleOnScreen(picture) === 592,
    );
    right.game.kill('SIGKILL');
    await left.shows('the notice of silence', (picture) => picture.at(512, 622) === 'ffc657');
    const kept = await left.recorded(45);
    assert.equal([kept.game.outcome, kept.length > 40], ['unfinished', true]);

    const socket = createSocket('udp4').bind(JoinCode.read(code, 'pong').host.port, HERE);
    await once(socket, 'listening');
    const busy = arcade([
      'pong',
      '--host',
      '--bind',
      HERE,
      '--port',
      String(socket.address().port),
    ]);
    const late = await start(desktop, '--join', code);
    await waitFor(
      'the failure',
      () => late.game.errors.includes('arcade: Nobody there'),
      15,
    ).finally(() => socket.close());
    assert.equal([busy.status, busy.stdout, /Port \d+ is in use/.test(busy.stderr)], [1, '', true]);
  },
);

windowTest('a guest that is killed and started again is back in a match', async (desktop) => {
  const [left, code] = await host(desktop, '--points', '21');
  const first = await start(desktop, '--join', code);
  await left.shows('the court', (picture) => paddleOnScreen(picture) === 320);
  await left.send('key-down S');
  await first.shows(
    "the host's paddle at the bottom",
    (picture) => paddleOnScreen(picture) === 592,
  );
  first.game.kill('SIGKILL');
  const second = await start(desktop, '--join', code);
  await second.shows('the new court', (picture) => paddleOnScreen(picture) === 320);
  await left.send('key-up S', 'key-down W');
  await second.shows("the host's paddle at the top", (picture) => paddleOnScreen(picture) === 48);
  assert.equal([(await left.recorded()).game.outcome, second.game.errors], ['unfinished', '']);
});

test.run();
