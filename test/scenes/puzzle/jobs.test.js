import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ready } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { MAZE } from '../../../src/scenes/maze/mazeFrontend.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, makeMove, playOut, walk } from '../../support/arcade/play.js';
import { room, RULES } from '../../support/rules.js';

/** Each look at it takes longer than a slice, so a job makes one step a frame. */
function slowClock() {
  const clock = { time: 0, step: 0, now: () => (clock.time += clock.step) };
  return clock;
}

function slowly(first) {
  const clock = slowClock();
  const arcade = new HeadlessArcade(first, { clock });
  clock.step = 13;
  return arcade;
}

/** For as long as `check` runs, the maze's searches never end, or with `verdict` give up at once. */
async function withSearch(verdict, check) {
  const { solver } = MAZE.rules;
  solver.advise = function* () {
    while (!verdict) yield;
    return { verdict };
  };
  try {
    await check();
  } finally {
    delete solver.advise;
  }
}

const ROOM = room('..G.', 'S..E');
const crawling = () => new HeadlessArcade(opening.board('maze', ROOM), { clock: ticking() });
function ticking(time = 0) {
  return { now: () => (time += 13) };
}
const frames = (arcade, count) => (range(count).forEach(() => arcade.director.work()), arcade);

test('a board is played while its par is worked out, and promises no stars meanwhile', () =>
  withSearch(undefined, () => {
    const arcade = walk(frames(crawling(), 9), 'RU');
    assert.equal([arcade.game.moves, arcade.director.activity], [2, 'moving']);
    assert.match(arcade.text, /Working it out/);
    assert.not.match(arcade.text, /Any win/);
  }));

test('a win that comes before its par is judged afterwards, even after a kill', async () => {
  let won;
  await withSearch(undefined, () => {
    won = walk(frames(crawling(), 9), 'RURRD');
    assert.match(won.text, /You won! Your stars are being worked out/);
    assert.equal(won.storage.results, []);
  });
  const later = (await afterKill(won)).press('RETURN');
  assert.equal(
    [later.storage.results.map(({ stars }) => stars), later.storage.unfinishedCount],
    [[3], 0],
  );
});

test('a slow hint says so, and a move, Escape or another screen drops it at no cost', () =>
  withSearch(undefined, () => {
    for (const key of ['UP', 'ESCAPE', 'F1']) {
      const arcade = walk(frames(crawling(), 9), 'R').press('H');
      const { jobs, playthrough } = arcade.front;
      assert.ok(frames(arcade, 20).front.jobs.isSlow);
      arcade.press(key);
      assert.equal(
        [jobs.has('request'), jobs.isSlow, playthrough.isAssisted, arcade.director.activity],
        [false, false, false, key === 'F1' ? 'still' : 'moving'],
        key,
      );
    }
  }));

test('review opens before any move is judged, and can be stepped through and left', () =>
  withSearch(undefined, () => {
    const arcade = walk(frames(crawling(), 9), 'RRR').press('V');
    assert.match(arcade.press('RIGHT').text, /Move 2 of 3.* yet to be judged.* 3 to go/);
    assert.is(arcade.press('ESCAPE').screen, 'PuzzleScene');
  }));

test('a search that gave up says so on every screen, costs nothing and promises what it gives', () =>
  withSearch('too-large', () => {
    const arcade = walk(new HeadlessArcade(opening.board('maze', ROOM)), 'R');
    assert.match(arcade.press('H').text, /No hint The search gave up/);
    assert.match(arcade.text, /Too large to search/);
    assert.not.match(arcade.text, /never|No sure win/);
    assert.not.ok(arcade.playthrough.isAssisted);
    assert.match(walk(arcade.press('RETURN'), 'RR').text, /too large to have a par/);
    assert.is(arcade.storage.results[0].stars, RULES.maze.starsWithout({ verdict: 'too-large' }));
    assert.match(arcade.press('V').text, /Not judged.* could not be judged/);
    assert.match(
      arcade.press('ESCAPE', 'E').text,
      /Not known .* Too large to search .* Too large to grade/,
    );
  }));

test('a hint on a board that never had a win costs nothing', () => {
  const arcade = walk(new HeadlessArcade(opening.board('maze', room('WWE', 'S.T'))), 'R').press(
    'H',
  );
  assert.match(arcade.text, /never had a sure win/);
  assert.not.ok(arcade.playthrough.isAssisted);
});

test('clicks wait their turn while the mouse thinks, and Escape or Undo takes them back', () => {
  const first = opening.level('mouse', 30);
  const quick = playOut(new HeadlessArcade(first), bestMove, 2);
  const arcade = slowly(first);
  arcade.game.prepare = () => ready();
  for (const key of ['ESCAPE', 'U']) {
    makeMove(arcade, quick.playthrough.commandAt(0)).press(key).settle();
    assert.equal([arcade.playthrough.length, arcade.director.activity], [0, 'still'], key);
  }
  for (const click of quick.playthrough.commands()) makeMove(arcade, click);
  assert.equal(
    [arcade.playthrough.length, arcade.settle().game.fingerprint()],
    [0, quick.game.fingerprint()],
  );
});

test('a screen answers while a deal is under way, and leaving it drops the deal', () => {
  const arcade = slowly(opening.launcher).clickOn("Today's puzzle");
  assert.is(arcade.clickOn('More').press('ESCAPE').settle().screen, 'LauncherScene');
  assert.is(arcade.clickOn("Today's puzzle").press('ESCAPE').settle().screen, 'LauncherScene');
  assert.is(arcade.clickOn("Today's puzzle").settle().screen, 'PuzzleScene');
});

test('a Reset that is dropped leaves the game as it was', () => {
  const arcade = slowly(opening.mouse({ difficulty: 'hard' }));
  const { playthrough } = playOut(arcade, bestMove, 1).settle();
  assert.is(arcade.press('R', 'ESCAPE').settle().playthrough, playthrough);
  assert.is(arcade.storage.unfinishedCount, 1);
});

test('a slow first deal has a screen of its own, which gives way to the board', () => {
  const first = opening.mouse({ deal: 'graded', grade: 5 });
  const arcade = new HeadlessArcade(first, { clock: ticking() });
  assert.match(arcade.text, /Getting the board ready/);
  assert.equal(
    arcade.press('F1', 'ESCAPE').settle().game.setup,
    new HeadlessArcade(first).game.setup,
  );
});

test.run();
