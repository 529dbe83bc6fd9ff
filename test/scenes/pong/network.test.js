import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TipSmash } from '../../../src/model/pong/smash/tips/TipSmash.ts';
import { JoinCode } from '../../../src/net/JoinCode.ts';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { FakeNetwork } from '../../support/pong/FakeNetwork.js';
import { NetworkPair } from '../../support/pong/NetworkPair.js';
import { replays } from '../../support/rules.js';

const both = (pair, read) => [pair.host, pair.guest].map(read);
const says = (pair, pattern) => both(pair, ({ text }) => assert.match(text, pattern));

test('a guest takes the options and the other side, and both keep the same match', () => {
  const pair = new NetworkPair({ ping: 120, loss: 0.1 }, ['Right', 'Hard', '3', 'Spin']).meet();
  const [ours, theirs] = both(pair, ({ game }) => game.setup);
  assert.equal(
    [ours.side, ours.spin, ours.difficulty, theirs],
    ['right', true, 'hard', { ...ours, side: 'left' }],
  );
  pair.guest.send({ type: 'keyDown', key: 'W' });
  says(pair.run(1), /Ping 1\d\d ms/);
  assert.equal(
    both(pair, ({ game }) => game.match.players.left.paddle.y),
    [48, 48],
  );
  assert.equal(...both(pair.finish(), ({ playthrough }) => [...playthrough.runs()]));
  assert.equal(both(pair, ({ text }) => /You (won|lost)/.exec(text)[1]).sort(), ['lost', 'won']);
  assert.equal(
    both(pair, ({ storage }) => [
      storage.files.records.all[0].mode.name,
      storage.files.saves.count,
    ]),
    [
      ['online', 0],
      ['online', 0],
    ],
  );

  assert.match(pair.host.press('RETURN') && pair.run(1).guest.text, /Accept the rematch/);
  pair.guest.press('RETURN');
  assert.equal(
    both(pair.run(1), ({ game }) => game.score),
    [
      [0, 0],
      [0, 0],
    ],
  );
});

test('nothing listens before hosting or after leaving, and a typo sends nothing', () => {
  const pair = new NetworkPair();
  const { host, guest, network } = pair;
  const code = host.press('C').display.clipboard;
  guest.visit('Join a match').type(code.slice(0, -1)).press('RETURN');
  assert.equal([/has a typo/.test(guest.text), network.transports.size], [true, 1]);
  host.press('ESCAPE');
  assert.is(network.transports.size, 0);
  guest.type(code.at(-1).toLowerCase()).press('RETURN');
  assert.equal([/Nobody there/.test(pair.run(4.2).guest.text), network.transports.size], [true, 0]);
});

test('the host can choose another address or port, each with a fresh secret', () => {
  const pair = new NetworkPair();
  const { host, network } = pair;
  const code = () => JoinCode.read(pair.run(0.1).host.press('C').display.clipboard, 'pong');
  network.addresses = ['192.0.2.1', '127.0.0.1'];
  network.listen('127.0.0.1', 5000);
  host
    .press('ESCAPE')
    .visit('Host a match')
    .clickOn('Host')
    .tick(60)
    .clickOn('On this network')
    .tick(60)
    .clickOn('Advanced');
  const first = code();
  host.tick(40).clickOn('192.0.2.1');
  const second = code();
  assert.equal(
    [first, second].map(({ host: at }) => String(at)),
    ['192.0.2.1:4000', '127.0.0.1:4000'],
  );
  assert.not.equal(first.secret, second.secret);
  host.clickOn('4000').type('5000').press('RETURN');
  assert.match(pair.run(0.1).host.text, /Port 5000 is in use/);
  host.press('BACKSPACE').type('1').press('RETURN', 'TAB');
  assert.is(code().host.port, 5001);
});

test('a code that is pasted on the home screen is offered, and not yet called', () => {
  const { host, guest, network } = new NetworkPair();
  guest.display.clipboard = `Come and play: ${host.press('C').display.clipboard}`;
  assert.equal([guest.visit('Paste a code').screen, network.transports.size], ['JoinScene', 1]);
});

test('losing the focus or minimising stops nothing, and either player pauses for both', () => {
  const pair = new NetworkPair(undefined, []).meet();
  const { host, guest } = pair;
  const before = guest.playthrough.position;
  host.send({ type: 'minimize' }, { type: 'blur' }, { type: 'stall' });
  assert.equal(
    [host.director.activity, pair.run(2).guest.playthrough.position - before > 230],
    ['moving', true],
  );
  host.send({ type: 'restore' }).press('F1');
  assert.match(pair.run(0.2).guest.press('SPACE').text, /Paused for both/);
  assert.not.match(pair.run(40).guest.text, /No signal/);
  host.press('ESCAPE');
  guest.press('P');
  both(pair.run(2), ({ text }) => assert.not.match(text, /Paused/));
});

test('a key that goes down just as a card comes up still steers when the card has gone', () => {
  const pair = new NetworkPair().meet();
  pair.host.press('P');
  pair.run(0.2).guest.send({ type: 'keyDown', key: 'S' }).press('RETURN');
  says(pair.run(1), /Paused for both/);
  pair.host.press('P');
  assert.is(pair.run(3).host.game.match.players.right.paddle.y, 592);
});

test('silence is told, and after 30 s the match so far is kept as a replay', async () => {
  const pair = new NetworkPair().meet().run(3);
  says(pair.cut(1.2), /No signal from your friend. Waiting 29 s/);
  says(pair.cut(29), /Connection lost .* kept as a replay/);
  await pair.host.close();
  const folder = join(pair.host.root, 'exports');
  const [kept, ...more] = readdirSync(folder).map((name) => replays.open(join(folder, name)));
  assert.equal([kept.game.outcome, kept.length > 400, more], ['unfinished', true, []]);
});

test('a player who quits or closes the window is missed at once', async () => {
  for (const leave of [(arcade) => arcade.press('P').clickOn('Quit'), (arcade) => arcade.close()]) {
    const pair = new NetworkPair().meet();
    await leave(pair.guest);
    assert.match(pair.run(0.2).host.text, /Your friend left/);
    assert.is(pair.network.transports.size, 0);
  }
});

test('a rematch that is accepted while one player watches the replay waits for them', () => {
  const pair = new NetworkPair().meet().finish();
  pair.host.press('RETURN', 'L');
  pair.run(0.5).guest.press('RETURN');
  assert.match(pair.run(1).guest.text, /Waiting for your friend to be ready/);
});

test('the ping is shown, with a warning if the line is poor, but not while it is silent', () => {
  const shown = (ping) => new NetworkPair({ ping }).meet().run(4).guest.text;
  assert.match(shown(60), /Ping \d\d ms/);
  assert.match(shown(400), /Poor line: 4\d\d ms/);
  assert.not.match(new NetworkPair().meet().run(3).cut(2).guest.text, /Ping/);
});

test('the host can pick another of its addresses, and the code follows', () => {
  const network = Object.assign(new FakeNetwork(), { addresses: ['192.0.2.1', '192.0.2.2'] });
  const host = new HeadlessArcade(opening.launcher, { network })
    .visit('Host a match')
    .clickOn('Host')
    .tick(60)
    .clickOn('On this network');
  const { clipboard } = host
    .tick(60)
    .clickOn('Advanced')
    .clickOn('192.0.2.1')
    .tick()
    .press('C').display;
  assert.is(JoinCode.read(clipboard, 'pong').host.address, '192.0.2.2');
});

test('a match waits until both are ready and neither is minimised, and the host is called', () => {
  const pair = new NetworkPair(undefined, ['Smash']);
  const { host, guest } = pair;
  host.press('C').send({ type: 'minimize' }, { type: 'blur' });
  pair.arrive();
  assert.equal(
    [host.title, host.sounds.includes('call')],
    ['Your friend is here! Pong - Arcade', true],
  );
  assert.match(guest.text, /Ready\?.* Normal, first to 11, the smash/);
  host.press('RETURN');
  assert.is(guest.press('RETURN') && pair.run(20).guest.playthrough.position, 0);
  host.send({ type: 'restore' }, { type: 'focus' });
  pair.run(20, () => guest.playthrough.game.match.balls[0]?.heading === 'right');
  guest.press('SPACE');
  assert.ok(TipSmash.of(pair.run(0.3).host.game.match).stanceOf('right').isPlanted);
});

test('a series has a tally, and the host can change the rules between its matches', () => {
  const pair = new NetworkPair({ ping: 60, loss: 0.3 }).meet().finish();
  const tally = ({ text }) => /SERIES (\d) – (\d)/.exec(text).slice(1).map(Number);
  assert.equal(tally(pair.host), tally(pair.guest).reverse());
  assert.not.match(pair.guest.text, /Rules/);
  pair.guest.press('RETURN');
  pair.host.clickOn('Rules').tick(60).clickOn('Smash').clickOn('Right').clickOn('Offer these');
  says(pair.run(1), /The series stands at . – .\..* the smash/);
  both(pair, (arcade) => arcade.press('RETURN'));
  assert.equal(
    both(pair.run(1).finish(), ({ game }) => game.setup.side),
    ['right', 'left'],
  );
  assert.is(tally(pair.host)[0] + tally(pair.host)[1], 2);
});

test('Quit goes back after a network match, as it does in the tour', () => {
  const { host } = new NetworkPair().meet().finish();
  host.clickOn('Quit').send({ type: 'blur' });
  assert.equal([host.screen, host.director.activity], ['TitleScene', 'still']);
});

test.run();
