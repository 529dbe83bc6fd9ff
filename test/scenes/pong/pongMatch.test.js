import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { playPong } from '../../support/arcade/play.js';

const match = (options) => new HeadlessArcade(opening.pong(options)).press('RETURN');

test('pause names the match, restarts, and leads to the options and back', () => {
  const paused = () => match({ spin: true }).tick(400).press('P');
  assert.not.match(match().tick(400).text, /seed/i);
  assert.match(paused().text, /Paused Normal, first to 11 .* Resume P Restart Options Quit/);
  const restarted = paused().clickOn('Restart');
  assert.equal([restarted.playthrough.position, restarted.storage.files.saves.count], [0, 0]);
  assert.is(paused().clickOn('Options').press('ESCAPE').playthrough.position, 400);
  const changed = paused().clickOn('Options').clickOn('Hard').clickOn('New match');
  const { spin, difficulty } = changed.game.setup;
  assert.equal(
    [spin, difficulty, changed.director.scenes.all.length, changed.storage.files.saves.count],
    [true, 'hard', 2, 1],
  );
});

test('Quit goes back to where the match was chosen', () => {
  const arcade = new HeadlessArcade(opening.launcher).visit('Free play').press('RETURN').tick(400);
  arcade.press('P').clickOn('Quit');
  assert.equal([arcade.screen, arcade.director.activity], ['OptionsScene', 'still']);
  const touring = new HeadlessArcade(opening.pong()).clickOn('Tour').press('RETURN');
  assert.equal([touring.clickOn('Quit').screen, touring.director.activity], ['TourScene', 'still']);
  assert.is(match().press('P').clickOn('Quit').director.activity, 'ended');
});

test('the rally is counted, and match point is seen and heard', () => {
  const arcade = playPong(match({ points: 2 }), ({ rally }) => rally === 4);
  assert.match(arcade.text, /RALLY 4/);
  assert.not(/MATCH POINT/.test(arcade.text) || arcade.sounds.includes('heartbeat'));
  arcade.tickUntil(() => arcade.game.match.atMatchPoint.length > 0).tick(5);
  assert.ok(/MATCH POINT/.test(arcade.text) && arcade.sounds.includes('heartbeat'));
});

test('the result plays the best rally once, comes to rest, and plays it again when asked', () => {
  const arcade = playPong(match({ points: 3, difficulty: 'easy' })).tick(61);
  const { from, to } = arcade.game.match.bestRally;
  const ticksToRest = () => {
    let ticks = 0;
    for (; arcade.director.activity !== 'still'; ticks++) arcade.tick();
    return ticks;
  };
  assert.ok(ticksToRest() > 0);
  assert.is(arcade.clickOn('Best rally').director.activity, 'moving');
  assert.is(ticksToRest(), to - from);
});

test('two players keep a tally of the evening, through a restart of the arcade', async () => {
  const toEnd = (arcade) => arcade.tickUntil(() => arcade.playthrough.isOver).tick(61);
  const played = (arcade) => /TONIGHT (\d) – (\d)/.exec(arcade.text).slice(1).map(Number);
  const first = toEnd(match({ players: 2, points: 1 }));
  const wins = [first.game.score, toEnd(first.press('RETURN')).game.score];
  const again = await afterKill(first, opening.pong({ players: 2, points: 1, side: 'right' }));
  wins.push(toEnd(again.press('RETURN')).game.score);
  assert.equal(
    played(again),
    wins.reduce(([a, b], [c, d]) => [a + c, b + d]),
  );
  assert.equal(played(toEnd(again.setDate('2027-01-16T12:00Z').press('RETURN'))), again.game.score);
});

test('the tour hints before a match, opens a rival at a time, and keeps the best result', async () => {
  assert.is(new HeadlessArcade(opening.pong()).clickOn('Tour').screen, 'TourScene');
  const arcade = new HeadlessArcade(opening.launcher).visit('Tour');
  assert.is(arcade.clickOn('Razor').screen, 'TourScene');
  assert.match(arcade.press('RETURN').tick(500).text, /Mallow dozes/);
  assert.is(arcade.playthrough.position, 0);
  const [won, lost] = playPong(arcade.press('RETURN')).tick(61).game.score;
  assert.equal([won, arcade.press('RETURN').game.setup.rival], [5, 2]);
  const later = await afterKill(arcade);
  assert.match(later.visit('Title').text, /Rival 2 of 8: Razor/);
  assert.match(later.visit('Tour').text, `Best win 5 – ${lost}`);
  assert.is(later.clickOn('Razor').game.setup.rival, 2);
});

test('a pause for a stall says why, and one before the serve gives no speed', () => {
  assert.match(match().tick(300).send({ type: 'stall' }).text, /Paused .* was held up/);
  assert.not.match(match().tick(300).press('P').text, /held up/);
  assert.not.match(match().press('P').text, /km\/h/);
});

test("a rival's result shows the medals that are won, and the next one to try for", () => {
  const meet = () => new HeadlessArcade(opening.rival(2)).press('RETURN');
  assert.match(
    playPong(meet()).tick(61).text,
    /Your medals: a win.* (Next medal: a (rally|win to)|All three)/,
  );
  const lost = meet();
  lost.tickUntil(() => lost.playthrough.isOver).tick(61);
  assert.match(lost.text, /You lost.* Next medal: a win Restart/);
});

test("the host's page starts from the flags", () => {
  const arcade = new HeadlessArcade(opening.pong({ points: 4, spin: true }));
  arcade
    .clickOn('With a friend')
    .tick(60)
    .clickOn('Host a match')
    .tick(60)
    .press('RETURN', 'RETURN');
  assert.equal([arcade.front.setup.points, arcade.front.setup.spin], [4, true]);
});

test('a rally has no toolbar, and the mouse alone can still pause it', () => {
  assert.match(match().text, /Pause.* Help/);
  assert.not.match(match().tick(200).text, /Pause|Help/);
  assert.match(match().tick(200).send({ type: 'rightDown', x: 300, y: 300 }).text, /Paused/);
  assert.match(match().tick(200).point({ x: 60, y: 30 }).clickOn('Pause').text, /Paused/);
});

test.run();
