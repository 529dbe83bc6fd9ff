import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Endpoint } from '../../src/net/Endpoint.ts';
import { JoinCode } from '../../src/net/JoinCode.ts';
import { refuses } from '../support/games.js';

const SECRET = Buffer.from('000102030405060708090aff', 'hex');
const plain = (text) => text.replace(/O/g, '0').replace(/[IL]/g, '1');
const codeFor = (address, port = 47011) =>
  String(new JoinCode('pong', new Endpoint(address, port), SECRET));

test('a code holds the address, the port and the secret, however it is passed on', () => {
  for (const [address, port] of [
    ['127.0.0.1', 1],
    ['192.0.2.255', 65535],
    ['::1', 80],
    ['2001:db8::7:0:1', 47011],
  ]) {
    const code = codeFor(address, port);
    for (const text of [
      code,
      code.toLowerCase(),
      code.replaceAll('0', 'O').replaceAll('1', 'l'),
      code.replaceAll('O', '0').replaceAll('1', 'I'),
      `Join me: ${code}, be quick`,
      code.match(/.{1,6}/g).join(' '),
    ])
      assert.equal(
        JoinCode.read(text, 'pong'),
        new JoinCode('pong', new Endpoint(address, port), SECRET),
      );
  }
});

test('any wrong, missing or swapped character is refused', () => {
  const code = codeFor('127.0.0.1');
  for (let at = 0; at < code.length; at++) {
    const [before, letter, next = '', after] = [
      code.slice(0, at),
      code[at],
      code[at + 1],
      code.slice(at + 2),
    ];
    const slips = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ', ''].map(
      (other) => before + other + next + after,
    );
    for (const slip of [...slips, before + next + letter + after].filter(
      (one) => plain(one) !== plain(code),
    ))
      refuses(() => JoinCode.read(slip, 'pong'), /typo|not a join code/);
  }
});

test('neither a code nor an address may name a crowd of machines', () => {
  for (const address of ['0.0.0.0', '224.0.0.1', '255.255.255.255', '::', 'ff02::1']) {
    refuses(() => JoinCode.read(codeFor(address), 'pong'), /typo/);
    assert.is(Endpoint.parse(String(new Endpoint(address, 5))), undefined);
  }
  for (const text of ['127.0.0.1', '127.0.0.1:0', '127.0.0.1:65536', '300.1.1.1:5', ':5', 'a b:5'])
    assert.is(Endpoint.parse(text), undefined, text);
  assert.equal(['localhost:5', '[::1]:5'].map(Endpoint.parse), [
    new Endpoint('localhost', 5),
    new Endpoint('::1', 5),
  ]);
});

test('a home network on the usual port has a short code, and the long one still leads there', () => {
  const secret = Buffer.alloc(12, 0xfe);
  const codeAt = (address, port = 47_011) =>
    new JoinCode('pong', new Endpoint(address, port), JoinCode.fitted(secret, address));
  for (const address of ['192.168.0.0', '192.168.1.23', '172.31.255.255', '10.255.255.255']) {
    const code = codeAt(address);
    assert.ok(code.shortest.length <= (address.startsWith('192') ? 25 : 26), code.shortest);
    assert.ok(JoinCode.isIn(`Come: ${code.shortest}`, 'pong'));
    for (const text of [code.shortest.toLowerCase(), String(code)])
      assert.equal(JoinCode.read(text, 'pong'), code);
    assert.not(
      JoinCode.find(
        code.shortest.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A')),
        'pong',
      ),
    );
  }
  assert.is(codeAt('192.168.1.23').shortest.length, 23);
  for (const code of [codeAt('192.0.2.7'), codeAt('192.168.1.2', 5000)])
    assert.is(code.shortest, String(code));
});

test('a short code of either kind holds 60 bits of its secret, and for the internet no address', () => {
  for (const host of [undefined, new Endpoint('10.1.2.3', 47_011)]) {
    const texts = Array.from({ length: 96 }, (_, bit) => {
      const secret = Buffer.alloc(12, 0xff);
      secret[bit >> 3] ^= 0x80 >> (bit % 8);
      const code = new JoinCode('pong', host, JoinCode.fitted(secret, host?.address));
      assert.equal(JoinCode.read(`Come: ${code.shortest.toLowerCase()}!`, 'pong'), code);
      assert.ok(JoinCode.isIn(code.shortest, 'pong') && (host || String(code).length <= 21));
      return code.shortest;
    });
    assert.is(new Set(texts).size, 60 + 1);
  }
});

test("an older Arcade's short code says who must update", () => {
  refuses(
    () => JoinCode.read('PONG-2133ZFXZQYNMC', 'pong'),
    /older Arcade, which the host must update/,
  );
});

test.run();
