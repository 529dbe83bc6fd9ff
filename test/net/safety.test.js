import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Endpoint } from '../../src/net/Endpoint.ts';
import { Envelope } from '../../src/net/Envelope.ts';
import { Protocol } from '../../src/net/pong/Protocol.ts';
import { property } from '../support/games.js';
import { NetworkMatch } from '../support/pong/NetworkMatch.js';
import { RULES } from '../support/rules.js';
import { sweepCount } from '../support/sweep.js';

const STRANGER = new Endpoint('127.0.0.1', 9);
const HOST = new Endpoint('127.0.0.1', 4000);
const u32 = fc.oneof(fc.nat(600), fc.integer({ min: 0, max: 0xffffffff }));
const updates = fc.record({
  type: fc.constant('update'),
  wantsRematch: fc.boolean(),
  farewell: fc.constantFrom(undefined, 'left', 'mismatch', 'lost'),
  round: fc.nat(2),
  pauses: u32,
  received: u32,
  first: u32,
  checksum: fc.record({ tick: u32, sum: u32 }),
  time: fc.nat(0xffff),
  echo: fc.nat(0xffff),
  commands: fc.array(fc.oneof(fc.constant(1000), fc.nat(2047)), { maxLength: 256, size: 'max' }),
});

function tapped(options) {
  const match = new NetworkMatch(options);
  const packets = [];
  match.network.tap = (packet) => packets.push(packet);
  return { match, packets };
}

/** Sends bodies to the host as its guest would, with the secret. */
function impersonate(match, version = Protocol.VERSION) {
  const envelope = new Envelope(match.secret, 'guest');
  let sequence = 1e6;
  match.guest.isFrozen = true;
  return (body, guest = 1) =>
    match.network.carry(
      envelope.seal({ version, guest, sequence: ++sequence, body }),
      STRANGER,
      HOST,
    );
}

test('an update comes through the protocol whole, in a packet of bounded size', () => {
  const envelope = new Envelope(Buffer.alloc(12), 'host');
  property(200, updates, (update) => {
    const body = Protocol.write(update);
    assert.is(
      JSON.stringify(Protocol.read(body), Object.keys(update).concat('tick', 'sum')),
      JSON.stringify(update),
    );
    assert.ok(
      envelope.seal({ version: 1, guest: 1, sequence: 1, body }).length <= Envelope.MAX_BYTES,
    );
  });
});

test('a packet has the layout that the manual gives for version 1', () => {
  const commands = [...Array(3).fill({ aim: 'up', button: false }), { aim: 312, button: true }].map(
    Protocol.codeOf,
  );
  const body = Protocol.write({
    type: 'update',
    wantsRematch: true,
    round: 2,
    pauses: 3,
    received: 4,
    first: 5,
    checksum: { tick: 60, sum: 7 },
    time: 8,
    echo: 9,
    commands,
  });
  assert.is(
    new Envelope(Buffer.alloc(12), 'host')
      .seal({ version: Protocol.VERSION, guest: 10, sequence: 11, body })
      .toString('hex'),
    '0100000000000a0000000b030100020000000300000004000000050000003c000000070008000913e80538' +
      '4b6cd04c3ab7916c1ba951b8aa8f7f2d',
  );
});

test('the reader takes any bytes without throwing, and never gives more commands than the limit', () => {
  property(
    sweepCount(5000),
    fc.nat(4),
    fc.uint8Array({ maxLength: 700, size: 'max' }),
    (type, bytes) => {
      const message = Protocol.read(
        Buffer.concat([Buffer.from([type, (bytes[0] ?? 0) % 9]), bytes]),
      );
      assert.ok((message?.commands?.length ?? 0) <= Protocol.MAX_COMMANDS);
    },
  );
});

test('junk, altered, bounced and repeated packets get no answer and change nothing', () => {
  const untouched = new NetworkMatch().finish();
  const { match, packets } = tapped();
  const { network } = match.run(2);
  const old = packets.slice();
  assert.ok(old.length > 200);
  for (const { bytes } of old) {
    const altered = Buffer.from(bytes);
    altered[old.length % bytes.length] ^= 1;
    for (const junk of [bytes, altered, bytes.subarray(1), Buffer.alloc(0), Buffer.alloc(2000, 7)])
      for (const { connection } of match.peers)
        connection.transport.inbox.push({ bytes: junk, from: STRANGER, at: network.now + 1 });
  }
  assert.ok(match.finish().agrees);
  assert.equal([...match.host.confirmed.runs()], [...untouched.host.confirmed.runs()]);
  assert.equal(
    packets.filter(({ to }) => to === STRANGER),
    [],
  );
});

test('no change of a single bit gets past the signature, and nor does another secret', () => {
  const [guest, host] = ['guest', 'host'].map((role) => new Envelope(Buffer.alloc(12), role));
  const packet = guest.seal({ version: 1, guest: 5, sequence: 6, body: Buffer.from('body') });
  assert.is(host.open(packet).sequence, 6);
  assert.is(new Envelope(Buffer.alloc(12, 1), 'host').open(packet), undefined);
  for (const bit of range(8 * packet.length))
    assert.is(
      host.open(packet.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte))),
      undefined,
    );
});

test('a peer that has the secret can neither steer our paddle nor make anything grow', () => {
  property(sweepCount(20), fc.array(updates, { minLength: 150, maxLength: 150 }), (forged) => {
    const match = new NetworkMatch({
      steers: [() => ({ aim: 'still', button: false }), 'keys'],
    }).run(1);
    const send = impersonate(match);
    const { match: rollback } = match.host.session;
    for (const [index, update] of forged.entries()) {
      const first = index % 2 ? rollback.progress.received : update.first;
      const checksum = { ...update.checksum, tick: 1 };
      send(Protocol.write({ ...update, first, checksum, pauses: 0, farewell: undefined }));
      match.run(1 / 30);
      const { received, commands } = rollback.progress;
      assert.ok(received - rollback.confirmed.length <= 120 && commands.length <= 256);
    }
    assert.ok(rollback.confirmed.length > 200);
    assert.is(rollback.confirmed.game.match.players.left.paddle.y, 320);
  });
  const match = new NetworkMatch().run(1);
  const send = impersonate(match);
  const [{ transport }, answered] = [match.host.connection, new Set()];
  const post = transport.send.bind(transport);
  transport.send = (bytes, to) => {
    answered.add(new Envelope(match.secret, 'guest').open(bytes).guest);
    post(bytes, to);
  };
  for (const guest of range(1000, 2)) send(Protocol.write({ type: 'hello', rules: 1 }), guest);
  match.run(0.1);
  assert.is(answered.size, 256);
});

test('each failure to meet has its own reason, within a few seconds', () => {
  const full = new NetworkMatch({ line: { ping: 100, loss: 0.2 } }).run(2);
  const late = full.addGuest();
  assert.equal([full.run(2) && late.connection.failure, full.finish().agrees], ['full', true]);

  for (const [step, reason] of [
    [-1, 'oldGuest'],
    [1, 'oldHost'],
  ]) {
    const guestRules = { ...RULES.pong, version: RULES.pong.version + step };
    const { host, guest } = new NetworkMatch({ guestRules }).run(1);
    assert.equal([guest.connection.failure, host.connection.turnedAway], [reason, reason]);
  }

  const nobody = new NetworkMatch({ line: { loss: 1 } });
  assert.equal(
    [3.9, 0.2].map((seconds) => nobody.run(seconds).guest.connection.failure),
    [undefined, 'nobody'],
  );

  for (const options of [
    { points: 99 },
    { difficulty: 'insane' },
    { seed: -1 },
    { rival: 1 },
    { players: 1 },
  ])
    assert.is(new NetworkMatch({ options }).run(1).guest.connection.failure, 'options');
});

test('another version of the protocol is told so, whichever side has it', () => {
  const { match, packets } = tapped();
  impersonate(match, 2)(Buffer.from('words of the future'));
  assert.is(match.run(0.1).host.connection.turnedAway, 'oldHost');
  const { body } = new Envelope(match.secret, 'guest').open(packets[0].bytes);
  assert.equal(Protocol.read(body), { type: 'refusal', reason: 'oldHost' });

  const { guest, secret } = match;
  const bytes = new Envelope(secret, 'host').seal({
    version: 2,
    guest: 1,
    sequence: 1,
    body: Buffer.alloc(0),
  });
  guest.connection.transport.inbox.push({ bytes, from: HOST, at: 0 });
  guest.connection.poll(0);
  assert.is(guest.connection.failure, 'oldGuest');
});

test.run();
