import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Announcer } from '../../src/net/pong/Announcer.ts';
import { EVERY_OPTION } from '../support/games.js';
import { NetworkMatch } from '../support/pong/NetworkMatch.js';
import { isSweepWhole, swept } from '../support/sweep.js';

const BAD_LINE = { ping: 250, jitter: 30, loss: 0.2, duplicates: 0.1 };
const phases = ({ host, guest }) => [host, guest].map(({ session }) => session.phase);
const tickOf = ({ session }) =>
  session.match.progress.first + session.match.progress.commands.length;
const count = (events, kind) => events.filter(({ type }) => type === kind).length;

/** The events of the match that was finally agreed. */
function truthOf({ confirmed }) {
  const copy = confirmed.copy();
  return range(copy.length).flatMap(() => copy.advance());
}

test('the local paddle answers in the same tick at any ping', () => {
  for (const ping of [0, 250, 900]) {
    let aim = 'still';
    const match = new NetworkMatch({
      line: { ping },
      steers: [() => ({ aim, button: false }), 'keys'],
    }).run(6);
    const { paddle } = match.host.session.match.shown.match.players.left;
    aim = 'up';
    assert.is(paddle.y, 320);
    match.run(1 / 60);
    assert.ok(paddle.y < 320, `ping ${ping}`);
  }
});

test('only confirmed points are ever shown or heard, and no hit is heard twice', () => {
  let wrongGuesses = 0;
  for (const seed of swept(range(7, 1))) {
    const match = new NetworkMatch({ seed, line: BAD_LINE, options: seed % 2 ? EVERY_OPTION : {} });
    match.finish(
      ({
        session: {
          match: { shown, confirmed, predicted },
        },
      }) => {
        const isGuessed = String(predicted.score) !== String(confirmed.game.score);
        wrongGuesses += Number(isGuessed);
        if (
          String(shown.score) !== String(confirmed.game.score) ||
          (isGuessed && shown.match.countdown > 0)
        )
          assert.unreachable('an unconfirmed point was shown');
      },
    );
    for (const peer of match.peers) {
      const truth = truthOf(peer);
      const decisive = (events) => events.filter(Announcer.isDecisive);
      assert.equal(decisive(peer.events), decisive(truth));
      const own = (events) =>
        count(
          events.filter(({ side }) => side === peer.confirmed.setup.side),
          'hit',
        );
      assert.equal(
        [own(peer.events), count(peer.events, 'serve')],
        [own(truth), count(truth, 'serve')],
      );
    }
  }
  assert.ok(wrongGuesses > (isSweepWhole ? 100 : 0));
});

test('an event that a rollback moves is told once, and one that it adds is told late', () => {
  const announcer = new Announcer();
  const [wall, hit] = [{ type: 'wall' }, { type: 'hit', side: 'left' }];
  assert.equal(announcer.sift(100, [wall, { type: 'point' }]), [wall]);
  announcer.rollBackTo(90);
  assert.equal([announcer.sift(95, [hit]), announcer.sift(98, [wall])], [[hit], []]);
  announcer.rollBackTo(92);
  assert.equal(
    [announcer.sift(96, [hit]), announcer.sift(110, [wall]), announcer.sift(112, [wall])],
    [[], [], [wall]],
  );
});

test('a correction is eased: the drawn paddle and ball never jump, however deep the rollback', () => {
  const most = { jump: 0, depth: 0 };
  let before = [];
  const match = new NetworkMatch({ line: BAD_LINE, options: { points: 5 } });
  match.finish((peer) => {
    if (peer !== match.host) return;
    const { shown, depth } = peer.session.match;
    const [y, at] = [shown.match.players.right.paddle.y, shown.match.balls[0]?.position];
    const [oldY = y, oldAt] = before;
    most.jump = Math.max(most.jump, Math.abs(y - oldY), at && oldAt ? at.distanceTo(oldAt) : 0);
    most.depth = Math.max(most.depth, depth);
    before = [y, at];
  });
  assert.ok(most.depth > 12 && most.jump < 25, JSON.stringify(most));
});

test('the side with the faster clock gives way, a tick at a time', () => {
  const match = new NetworkMatch({ line: { ping: 100 }, drift: 0.01, options: { points: 21 } }).run(
    5,
  );
  let [waits, longest, run] = [0, 0, 0];
  match.run(40, undefined, (peer, { command }) => {
    if (peer !== match.guest) return;
    run = command ? 0 : run + 1;
    waits += Number(!command);
    longest = Math.max(longest, run);
  });
  assert.ok(Math.abs(tickOf(match.host) - tickOf(match.guest)) < 5);
  assert.equal([waits > 40 && waits < 56, longest], [true, 1], `${waits} waits`);
});

test('the ping is measured, and a slow or lossy line is called poor', () => {
  const lines = [{ ping: 80, loss: 0.05 }, { ping: 260 }, { ping: 20, loss: 0.4 }].map(
    (line) => new NetworkMatch({ line, options: { points: 21 } }).run(12).guest.session.line,
  );
  assert.ok(Math.abs(lines[0].ping - 80) < 4, `${lines[0].ping}`);
  assert.equal(
    lines.map(({ isPoor }) => isPoor),
    [false, true, true],
  );
});

test('either side pauses and resumes for both, and both must ask for a rematch', () => {
  const match = new NetworkMatch({ line: BAD_LINE }).run(3);
  const { host, guest } = match;
  guest.session.pause();
  const at = tickOf(match.run(1).host);
  assert.equal([phases(match.run(60)), tickOf(host)], [['paused', 'paused'], at]);
  host.session.resume();
  assert.equal(phases(match.run(1)), ['resuming', 'resuming']);
  const { seed } = match.finish().host.confirmed.setup;
  host.session.askForRematch();
  assert.equal([phases(match.run(2)), guest.session.rematch.theirs], [['over', 'over'], true]);
  guest.session.askForRematch();
  assert.equal(phases(match.run(1)), ['playing', 'playing']);
  assert.ok(match.finish().agrees && guest.confirmed.setup.seed !== seed);
});

test('silence holds the match after half a second, and ends it after 30', () => {
  const match = new NetworkMatch({ line: { ping: 40 } }).run(3);
  const { host, guest } = match;
  guest.isFrozen = true;
  assert.equal([phases(match.run(0.45))[0], phases(match.run(0.15))[0]], ['playing', 'held']);
  match.run(28);
  guest.isFrozen = false;
  assert.equal(phases(match.run(0.5)), ['resuming', 'resuming']);
  assert.ok(match.finish().agrees);

  const cut = new NetworkMatch().run(3);
  cut.network.line.loss = 1;
  assert.equal(phases(cut.run(29.9)), ['held', 'held']);
  assert.equal(
    cut.run(0.2).peers.map(({ session }) => session.ending),
    ['lost', 'lost'],
  );
  assert.equal([cut.network.transports.size, cut.host.confirmed.length > 300], [0, true]);
  assert.is(host.session.ending, undefined);
});

test('a goodbye is heard at once, and brings the commands that finish the match', () => {
  const match = new NetworkMatch({ line: { ping: 100 } });
  match.run(600, () => match.peers.some(({ session }) => session?.phase === 'over'));
  const [first, second] =
    match.host.session.phase === 'over' ? match.peers : match.peers.toReversed();
  first.session.leave(match.network.now);
  match.run(0.2);
  assert.equal([second.session.ending, second.confirmed.isOver], ['left', true]);
});

test('states that differ end the match on both sides', () => {
  const match = new NetworkMatch({ line: BAD_LINE }).run(3);
  match.guest.confirmed.game.match.players.left.winPoint();
  assert.equal(
    match.run(2).peers.map(({ session }) => session.ending),
    ['mismatch', 'mismatch'],
  );
});

test('a guest who joins again after a crash gets a new match, and the old copy cannot come back', () => {
  for (const wait of [0, 20]) {
    const match = new NetworkMatch({ line: { ping: 80, loss: 0.1 } }).run(3);
    const crashed = Object.assign(match.guest, { isFrozen: true });
    match.guest = match.run(wait).addGuest();
    assert.equal(phases(match.run(2)), ['playing', 'playing']);
    crashed.isFrozen = false;
    assert.equal([match.finish().agrees, crashed.session.ending], [true, 'full']);
  }
});

test('a side that was stopped takes no comfort from the packets that piled up meanwhile', () => {
  for (const [stopped, waits] of [
    [40, 0],
    [20, 10],
  ]) {
    const match = new NetworkMatch().run(3);
    const { guest, network } = match;
    guest.isFrozen = true;
    match.run(2).network.line.loss = 1;
    // A real socket's packets are stamped when they are read.
    for (const packet of guest.connection.transport.inbox)
      packet.at = network.now + 1000 * (stopped - 2);
    match.run(stopped - 2);
    guest.isFrozen = false;
    assert.is(match.run(waits + 0.2).guest.session.ending, 'lost');
  }
});

test.run();
