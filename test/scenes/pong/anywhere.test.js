import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { FakeNetwork } from '../../support/pong/FakeNetwork.js';
import { NetworkPair } from '../../support/pong/NetworkPair.js';

const pairOf = (line) => new NetworkPair(line, ['3'], 'Anywhere');
const codeOf = ({ host }) => host.press('C').display.clipboard;
const asked = (network) =>
  new HeadlessArcade(opening.launcher, { network }).visit('Host a match').clickOn('Host').tick(60);

/** A line over the internet that gets only as far as a test moves it. */
function slowNetwork() {
  const line = { stage: 'helpers', poll: () => [], close: () => (line.isClosed = true) };
  return [line, Object.assign(new FakeNetwork(), { meet: () => line })];
}

test('a host is asked where the friend is and what that involves, before anything is opened', () => {
  const network = new FakeNetwork();
  assert.match(
    asked(network).text,
    /Where is your friend\?.*On this network.*Anywhere Public helper nodes .* see your address/,
  );
  assert.is(network.transports.size, 0);
});

test('two players anywhere meet by a short code that is new each time, and play a rematch', () => {
  const pair = pairOf();
  const first = codeOf(pair);
  pair.host
    .press('ESCAPE')
    .visit('Host a match')
    .clickOn('3')
    .clickOn('Host')
    .tick(60)
    .clickOn('Anywhere');
  const second = codeOf(pair.run(0.1));
  assert.ok(first !== second && second.length <= 21, second);
  pair.meet().finish();
  assert.equal(pair.host.game.score, pair.guest.game.score);
  for (const arcade of [pair.host, pair.guest]) arcade.press('RETURN');
  assert.equal(
    [pair.run(1).host.playthrough.isOver, pair.guest.playthrough.isOver],
    [false, false],
  );
});

test('a guest is told what the code involves before joining, then each stage, and Escape cancels', () => {
  const [line, network] = slowNetwork();
  const guest = new HeadlessArcade(opening.launcher, {
    network,
    clock: { now: () => network.now },
  });
  guest.display.clipboard = codeOf(pairOf());
  assert.match(
    guest.visit('Join a match').chord('ctrl+V').tick().text,
    /Join a match .*see your address/,
  );
  assert.match(guest.press('RETURN').tick().text, 'Going online');
  for (const [stage, words] of [
    ['friend', 'Looking for your friend'],
    ['routers', 'through both routers'],
  ]) {
    network.now += 20_000;
    line.stage = stage;
    assert.match(guest.tick().text, words);
  }
  assert.equal([guest.press('ESCAPE').screen, line.isClosed], ['TitleScene', true]);
});

test('a host that cannot get online is told why, and can try again', () => {
  const [line, network] = slowNetwork();
  const host = asked(network).clickOn('Anywhere').tick(60);
  assert.match(host.text, 'Going online');
  line.problem = 'No helper node answers.';
  assert.match(host.tick().text, 'Cannot host here No helper node answers.');
  delete line.problem;
  assert.match(host.clickOn('Try again').tick().text, /Going online.*Copy/);
});

test('without the optional package, the choice and a code say why', () => {
  const network = Object.assign(new FakeNetwork(), { internetProblem: 'It is missing.' });
  const arcade = asked(network).clickOn('Anywhere');
  assert.equal([arcade.screen, /Anywhere It is missing/.test(arcade.text)], ['ReachScene', true]);
  arcade.display.clipboard = codeOf(pairOf());
  assert.match(
    arcade.visit('Join a match').chord('ctrl+V').press('RETURN').text,
    'Cannot join It is missing.',
  );
  assert.is(network.transports.size, 0);
});

test('a pad alone spells a code, mends a slip, and joins', () => {
  const pair = pairOf();
  const { guest } = pair;
  guest.visit('Join a match').plug().pad('dpadDown');
  const press = (face) => {
    const key = guest.read().findLast(({ text, y }) => text === face && y > 440);
    for (let steps = 0; !guest.look().ring.contains({ x: key.left, y: key.y }); steps++) {
      const { top, bottom, left } = guest.look().ring;
      assert.ok(steps < 30, `the pad never reaches ${face}`);
      guest.pad(
        key.y > bottom
          ? 'dpadDown'
          : key.y < top
            ? 'dpadUp'
            : key.left < left
              ? 'dpadLeft'
              : 'dpadRight',
      );
    }
    guest.pad('a');
  };
  for (const face of ['Z', 'Erase', ...codeOf(pair).slice(5), 'Join']) press(face);
  assert.is(pair.run(1).guest.screen, 'NetworkScene');
});

test.run();
