import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Random } from '../../src/model/Random.ts';
import { EVERY_OPTION } from '../support/games.js';
import { afterKill, HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { bestMove, playOut, playPong, worstClick } from '../support/arcade/play.js';
import { replays } from '../support/rules.js';
import { temporaryFolder } from '../support/temporary.js';

const launcher = (options) => new HeadlessArcade(opening.launcher, options);

test('each game starts from the launcher, names the window, and Escape leads back', () => {
  const arcade = launcher();
  assert.equal(
    [arcade.visit('Title').press('RETURN').title, arcade.press('ESCAPE', 'ESCAPE', 'ESCAPE').title],
    ['Pong - Arcade', 'Arcade'],
  );
  arcade.visit('Free play', 1).type('12').press('DOWN', 'RIGHT', 'UP', 'UP', 'RIGHT', 'RETURN');
  const { board, ...options } = arcade.game.setup;
  assert.equal(
    [arcade.title, board.length, options],
    [
      'Catch the Mouse - Arcade',
      12,
      { difficulty: 'hard', deal: 'plain', seed: Random.seedAfter(1) },
    ],
  );
  assert.is(
    arcade.press('ESCAPE').visit('Free play', 2).press('RETURN').title,
    'MazeRunner - Arcade',
  );
  assert.match(arcade.chord('shift+SLASH').text, /Every step counts/);
  assert.is(arcade.press('F1', 'ESCAPE', 'ESCAPE', 'ESCAPE').screen, 'LauncherScene');
});

test('settings and the options last used are remembered, but flags are not', async () => {
  const first = launcher()
    .visit('Settings')
    .clickOn('Reduced motion')
    .press('DOWN', 'LEFT', 'ESCAPE');
  first.visit('Free play').clickOn('Spin').press('RETURN');
  const flagged = await afterKill(first, opening.pong({ obstacles: true }), {
    overrides: { sound: false },
  });
  assert.equal([flagged.press('RETURN').game.setup.spin, flagged.tick(300).sounds], [false, []]);
  flagged.storage.settings.change({ effectsStep: 3 });
  const last = await afterKill(flagged);
  const { sound, effectsStep, reducedMotion } = last.storage.settings.current;
  const { spin, obstacles } = last.visit('Free play').press('RETURN').game.setup;
  assert.equal(
    [
      first.storage.settings.current.effectsStep,
      effectsStep,
      sound,
      reducedMotion,
      spin,
      obstacles,
    ],
    [8, 3, true, true, true, false],
  );
});

test('a board game continues after a kill, with its undo and redo', async () => {
  const first = playOut(new HeadlessArcade(opening.mouse({ difficulty: 'hard' })), bestMove, 1);
  const earlier = first.game.fingerprint();
  const later = playOut(first.press('R'), bestMove, 2).game.fingerprint();
  first.press('U');
  const second = (await afterKill(first)).clickOn('Continue');
  assert.equal(
    [second.game.fingerprint(), second.playthrough.isAssisted],
    [first.game.fingerprint(), false],
  );
  assert.equal(
    [second.press('Y').game.fingerprint(), second.press('U', 'U', 'U').game.fingerprint()],
    [later, earlier],
  );
});

test('Pong saves on pause and on close, and goes on exactly as it would have', async () => {
  for (const stop of [(arcade) => arcade.press('P'), (arcade) => arcade.send({ type: 'close' })]) {
    const first = new HeadlessArcade(opening.pong(EVERY_OPTION)).press('RETURN');
    stop(playPong(first, () => first.playthrough.position === 3000));
    const second = (await afterKill(first)).clickOn('Continue');
    assert.match(second.tick(50).text, /Paused/);
    second.press('P').tick(180 + 1000);
    while (first.playthrough.position < 4000)
      first.playthrough.play({ left: { aim: 'still' }, right: { aim: 'still' } });
    assert.is(second.game.fingerprint(), first.game.fingerprint());
  }
});

test('a match that is closed the moment it ends still counts, and leaves no save', async () => {
  const first = new HeadlessArcade(opening.pong()).press('RETURN').tick(10).press('P', 'P');
  await first.tickUntil(() => first.playthrough.isOver).close();
  const { storage } = await afterKill(first);
  assert.equal([storage.book('pong').overall.played, [...storage.files.saves.list()]], [1, []]);
});

test('a new game never displaces an unfinished one, and only a confirmed Discard removes it', async () => {
  const arcade = launcher();
  playOut(arcade.visit('Free play', 2).press('RETURN'), bestMove, 1).press('ESCAPE');
  playOut(arcade.visit('Free play', 2).press('RETURN'), bestMove, 2).press('ESCAPE');
  playOut(arcade.visit('Free play', 2).press('RETURN')).press('ESCAPE');
  assert.match(arcade.visit('Your games').text, /2 moves played .* 1 move played/);
  assert.match(arcade.press('RIGHT', 'RETURN', 'RETURN').text, /2 moves played/);
  assert.is(arcade.clickOn('Discard').clickOn('Yes, discard').clickOn('Continue').game.moves, 1);
  await arcade.close();
  assert.is(readdirSync(join(arcade.root, 'saves')).length, 1);
});

test('records count a board that was lost and then won as solved, and ignore replays', async () => {
  const first = playOut(new HeadlessArcade(opening.mouse({ difficulty: 'hard' })));
  const par = first.game.score;
  first.press('L').tick(2000).press('ESCAPE', 'RETURN');
  playOut(first, worstClick);
  while (first.playthrough.position > 0) first.press('U');
  playOut(playOut(first).press('U'));
  assert.equal(
    first.storage.results.map(({ assisted }) => assisted),
    [false, false, false, false],
  );
  const second = await afterKill(first);
  assert.match(
    second.visit('Records').text,
    `Hard 2 of 2, best ${Math.min(par, -first.storage.results.at(-1).merit)} clicks`,
  );
  assert.is(second.visit('Your games').clickOn('Review').screen, 'ReviewScene');
});

test('a replay has pause, speed, step and seek, and ends where the game did', () => {
  const arcade = new HeadlessArcade(opening.pong()).press('RETURN');
  const end = arcade
    .tickUntil(() => arcade.playthrough.isOver)
    .tick(61)
    .game.fingerprint();
  const at = () => arcade.playthrough.position;
  const { length } = arcade.clickOn('Review').tick(100).playthrough;
  assert.equal(
    [at(), arcade.clickOn('4×').tick(100) && at(), arcade.press('P').tick(100) && at()],
    [100, 500, 500],
  );
  assert.equal([arcade.press('Y') && at(), arcade.press('U', 'U') && at()], [504, 496]);
  assert.ok(Math.abs((arcade.click({ x: 464, y: 740 }) && at()) - length / 2) <= 1);
  assert.is(arcade.press('P').tick(length).game.fingerprint(), end);
  assert.is(arcade.tick(60).director.activity, 'still');
});

test('--record writes the latest game when it ends, or when the window closes', async () => {
  const recordTo = join(temporaryFolder(), 'game.json');
  const recorded = async (arcade) => (
    await arcade.storage.flush(),
    replays.open(recordTo).game.outcome
  );
  const arcade = playOut(new HeadlessArcade(opening.mouse(), { recordTo }));
  assert.is(await recorded(arcade), 'won');
  assert.is(await recorded(arcade.press('RETURN', 'F1', 'ESCAPE')), 'won');
  assert.is(await recorded(playOut(arcade, bestMove, 1).send({ type: 'close' })), 'unfinished');
});

test('a game that is quit at once replaces no recording of an earlier run', async () => {
  const recordTo = join(temporaryFolder(), 'game.json');
  const recordedAfter = async (first, play = (arcade) => arcade) => {
    await play(new HeadlessArcade(first, { recordTo })).close();
    const { rules, game } = replays.open(recordTo);
    return `${rules.name} ${game.outcome}`;
  };
  const match = (ticks) => (arcade) => arcade.press('RETURN').tick(ticks);
  writeFileSync(recordTo, '');
  assert.is(await recordedAfter(opening.maze(), match(0)), 'maze unfinished');
  assert.is(await recordedAfter(opening.mouse()), 'mouse unfinished');
  assert.is(await recordedAfter(opening.mouse(), playOut), 'mouse won');
  assert.is(await recordedAfter(opening.mouse()), 'mouse won');
  assert.is(await recordedAfter(opening.pong(), match(100)), 'mouse won');
  assert.is(await recordedAfter(opening.pong(), match(300)), 'pong unfinished');
});

test('Continue opens the game played last, whatever the clock said', async () => {
  let arcade = launcher();
  for (const [index, year] of [2099, 2027, 1969].entries()) {
    arcade = await afterKill(arcade, opening.maze(), { seed: year, date: `${year}-06-01` });
    playOut(arcade.press('RETURN'), bestMove, index + 1);
    arcade = await afterKill(arcade);
    assert.equal([arcade.clickOn('Continue').game.moves, arcade.notices], [index + 1, []]);
  }
});

test('a match that is killed in play continues from its latest point', async () => {
  const first = new HeadlessArcade(opening.pong()).press('RETURN');
  const atThePoint = first.tickUntil(() => first.game.score[1] === 3).game.fingerprint();
  const second = (await afterKill(first.tick(200))).clickOn('Continue');
  assert.is(second.game.fingerprint(), atThePoint);
});

test('a saved match is pictured without a made-up score', () => {
  const arcade = new HeadlessArcade(opening.launcher);
  assert.match(arcade.text, /7 5|5 7/);
  arcade.visit('Free play').press('RETURN').tick(500).press('ESCAPE', 'ESCAPE');
  assert.match(arcade.tick(60).visit('Your games').text, /0:04 played/);
  assert.not.match(arcade.text, /7 5|5 7/);
});

test.run();
