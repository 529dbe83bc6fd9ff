// Every screen is left in every way, and the player must come back to what they had.
import { cpSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { finish } from '../../src/model/Job.ts';
import { Settings } from '../../src/storage/settings/Settings.ts';
import { GAME_WORDS } from '../../src/view/text/games.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { SCREENS } from '../support/arcade/screens.js';
import { temporaryFolder } from '../support/temporary.js';

const plain = (value) => JSON.parse(JSON.stringify(value));

/** What is open on the screens and is worth keeping: the games that are begun, and the editor's board. */
function workOn({ director }) {
  const scenes = director.scenes.all;
  const games = scenes
    .flatMap(({ inPlay }) => inPlay?.playthrough ?? [])
    .filter(({ rules, setup, isOver, length }) => {
      const mode = rules.modeOf(setup);
      return mode.isCounted && !isOver && (length > 0 || setup.deal === 'endless');
    });
  return {
    games: games.map(({ game, isAssisted }) => plain([game.fingerprint(), isAssisted])),
    points: games.map(({ game }) => game.score),
    boards: scenes.flatMap(({ painting }) =>
      painting?.canStep(-1) ? painting.sketch.rows.join() : [],
    ),
    endings: scenes.flatMap(({ inPlay }) => (inPlay?.playthrough.isOver ? 1 : [])).length,
  };
}

/** What a player has, as the storage of a run gives it. */
function holdings({ storage, games }) {
  const { boards, settings } = storage;
  return plain({
    preferences: v.parse(Settings.PREFERENCES, settings.current),
    options: games.map(({ rules }) => settings.choicesOf(rules)),
    results: storage.results.map(({ id, won, stars, assisted }) => [id, won, stars, assisted]),
    boards: boards
      .ids()
      .flatMap((id) => storage.packs.all.find((pack) => pack.id === id)?.levels ?? boards.read(id))
      .map(({ title, board }) => [title, board.join()]),
    offers: games.flatMap(({ rules }) =>
      rules.modes
        .flatMap((mode) => mode.offers?.(storage.progress(rules)) ?? [])
        .map((offer) => GAME_WORDS[rules.name].offer(offer).detail),
    ),
  });
}

const WAYS_OUT = {
  'a kill': () => undefined,
  Quit: (arcade) => arcade.chord('ctrl+Q'),
  Escape: (arcade) => {
    for (let presses = 0; !arcade.director.scenes.isClosed; presses++) {
      if (arcade.screen === 'LauncherScene') return;
      assert.ok(presses < 12, `Escape does not lead out of ${arcade.screen}`);
      arcade.press('ESCAPE').tick();
      // In a match over the network Escape only pauses, since leaving ends it for both.
      if (arcade.screen === 'NetworkScene' && presses > 1 && arcade.text.includes('Quit'))
        arcade.tick(60).clickOn('Quit');
    }
  },
};

async function check(arcade, way) {
  const [work, before] = [workOn(arcade), holdings(arcade)];
  // Escape skips the drill, and that answer is kept too.
  if (way === 'Escape' && arcade.screen === 'DrillScene') before.preferences.hasMetDrill = true;
  WAYS_OUT[way](arcade);
  await arcade.storage.flush();
  const root = temporaryFolder();
  cpSync(arcade.root, root, { recursive: true });
  const back = new HeadlessArcade(opening.launcher, {
    root,
    games: arcade.games,
    date: arcade.date,
  });
  const saved = [...back.storage.unfinished()].map(
    (save) => finish(back.director.context.starter.resume(save)).playthrough,
  );
  const after = holdings(back);
  assert.equal([after, back.notices], [before, []], way);
  assert.ok(after.results.length >= work.endings, way);
  for (const board of work.boards)
    assert.ok(
      after.boards.some(([, rows]) => rows === board),
      way,
    );
  const states = saved.map(({ game, isAssisted }) =>
    JSON.stringify([game.fingerprint(), isAssisted]),
  );
  work.games.forEach((state, index) => {
    const score = work.points[index];
    // A match is saved at each point, so a kill takes the rally in hand and no more.
    const isRally = way === 'a kill' && Array.isArray(score);
    const isKept = isRally
      ? !score.some(Boolean) || saved.some(({ game }) => String(game.score) === String(score))
      : states.includes(JSON.stringify(state));
    assert.ok(isKept, `${way} lost a game`);
  });
}

for (const [name, open] of Object.entries(SCREENS))
  test(`nothing is lost by leaving ${name}`, async () => {
    // A kill does nothing to the run, which can so be left a second time.
    const first = open();
    await check(first, 'a kill');
    await check(first, 'Quit');
    await check(open(), 'Escape');
  });

test.run();
