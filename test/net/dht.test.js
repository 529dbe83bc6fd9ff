// The real transport, on a private network of helper nodes on 127.0.0.1.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import createTestnet from 'hyperdht/testnet.js';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { keysOf } from '../../src/net/dht/hyperdht.ts';
import { UdpNetwork } from '../../src/net/UdpNetwork.ts';
import { arcade, environment } from '../support/cli.js';
import { waitFor } from '../support/waitFor.js';

function dhtTest(name, body) {
  test(name, async () => {
    const testnet = await createTestnet(4);
    const clock = { skipped: 0, now: () => performance.now() + clock.skipped };
    const opened = [];
    const meet = (
      role,
      secret,
      firstNodes = testnet.bootstrap.map(({ host, port }) => `${host}:${port}`),
    ) => opened[opened.push(new UdpNetwork(clock.now, { firstNodes }).meet(role, secret)) - 1];
    try {
      await body({ testnet, clock, meet, secret: randomBytes(12) });
    } finally {
      for (const transport of opened) transport.close();
      await testnet.destroy();
    }
  });
}

async function open(transport) {
  await waitFor('the line', () => transport.local ?? transport.problem);
  assert.is(transport.problem, undefined);
  return transport;
}

/** The guest says this until the host has heard it, and has answered in capitals. */
function echo(host, guest, text) {
  return waitFor('an echo', () => {
    guest.send(Buffer.from(text));
    for (const { bytes, from } of host.poll())
      host.send(Buffer.from(String(bytes).toUpperCase()), from);
    return guest.poll().some(({ bytes }) => String(bytes) === text.toUpperCase());
  });
}

dhtTest(
  'the holders of a secret meet, and meet again when their line breaks',
  async ({ meet, secret, clock }) => {
    const host = await open(meet('host', secret));
    const guest = await open(meet('guest', secret));
    await echo(host, guest, 'one');
    const [line] = host.lines.values();
    line.destroy();
    await once(line, 'close');
    clock.skipped += 3000;
    await echo(host, guest, 'two');
    assert.equal([...host.lines.keys()], [2]);
  },
);

dhtTest(
  "a stranger who has the host's public key is not let in",
  async ({ meet, secret, testnet }) => {
    const host = await open(meet('host', secret));
    const [error] = await once(
      testnet.createNode().connect(keysOf(secret, 'host').publicKey),
      'error',
    );
    assert.equal([error.code, host.lines.size], ['PEER_CONNECTION_FAILED', 0]);
    await echo(host, await open(meet('guest', secret)), 'still here');
  },
);

dhtTest('a code that nobody hosts says so', async ({ meet, secret }) => {
  await open(meet('host', randomBytes(12)));
  const guest = meet('guest', secret);
  assert.match(await waitFor('a problem', () => guest.problem), 'Nobody hosts this code');
});

dhtTest('with no first nodes, neither end falls back on any others', async ({ meet, secret }) => {
  for (const end of [meet('host', secret, []), meet('guest', secret, [])])
    assert.equal(
      [/^No helper node answers/.test(await waitFor('a problem', () => end.problem)), end.local],
      [true, undefined],
    );
});

test('the library is not loaded by asking whether it is there, or by a line that is closed at once', () => {
  const script = `
    const { UdpNetwork } = await import(${JSON.stringify(new URL('../../src/net/UdpNetwork.ts', import.meta.url).href)});
    const { cache } = (await import('node:module')).createRequire(process.cwd() + '/');
    const network = new UdpNetwork(() => 0, { firstNodes: [] });
    network.meet('host', Buffer.alloc(12)).close();
    process.on('exit', () => console.log(network.internetProblem, Object.keys(cache).some((path) => path.includes('hyperdht'))));`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script];
  assert.is(
    spawnSync(process.execPath, args, { env: environment({ NO_COLOR: '1' }), encoding: 'utf8' })
      .stdout,
    'undefined false\n',
  );
});

test('bad flags for the internet, and a bad list of nodes, exit 2 with the cause', () => {
  for (const [args, cause, env] of [
    ['--internet', '--internet needs --host'],
    ['--host --internet --port 5', '--port'],
    ['--host --internet', 'not "nowhere"', { ARCADE_BOOTSTRAP: '127.0.0.1:9,nowhere' }],
  ]) {
    const { status, stderr } = arcade(['pong', ...args.split(' ')], { env });
    assert.equal([status, stderr.includes(cause)], [2, true], stderr);
  }
});

test.run();
