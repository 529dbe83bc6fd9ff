import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Playthrough } from '../../src/model/Playthrough.ts';
import { PongGame } from '../../src/model/pong/PongGame.ts';
import { pongSetup } from '../support/games.js';
import { finish } from '../../src/model/Job.ts';
import { CanvasPainter } from '../../src/view/render/CanvasPainter.ts';
import { createCanvas } from '@napi-rs/canvas';
import { fixture } from '../support/cli.js';
import { filesIn, whileFailing } from '../support/disk.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { bestMove, playOut } from '../support/arcade/play.js';
import { folderWith, temporaryFolder } from '../support/temporary.js';
import { replays, RULES } from '../support/rules.js';
import { swept } from '../support/sweep.js';

const FILES = ['settings.json', 'saves/maze.json', 'records/run.json', 'replays/maze.json'];
const launcher = (root) => new HeadlessArcade(opening.launcher, { root });

function editedFixture(name, edit) {
  const content = edit(readFileSync(fixture(`v1/${name}`), 'utf8'));
  return { root: folderWith({ [name]: content }), content };
}

/** Does a little of everything that reads or writes a file. */
async function useEverything(root) {
  const arcade = launcher(root).press('M');
  if (arcade.text.includes('Continue')) arcade.clickOn('Continue');
  playOut(arcade.visit('Free play', 2).press('RETURN'));
  await arcade.close();
  assert.is(arcade.game.outcome, 'won');
  return arcade;
}

test('every version 1 file opens whole', () => {
  const root = temporaryFolder();
  cpSync(fixture('v1'), root, { recursive: true });
  const { storage, notices } = launcher(root);
  const { volume, reducedMotion, pong, mouse, maze } = storage.settings.current;
  assert.equal(
    [volume, reducedMotion, pong.spin, mouse.size, maze.difficulty],
    [4, true, true, 12, 3],
  );
  const saves = [...storage.files.saves.list()].map((save) =>
    finish(storage.files.saves.restore(save)),
  );
  const summary = saves.map(({ all, current }) => [
    current.rules.name,
    all.length,
    current.position,
    current.game.score,
  ]);
  assert.equal(summary.sort(), [
    ['maze', 2, 8, 1],
    ['mouse', 2, 2, 2],
    ['pong', 1, 1000, [0, 2]],
  ]);
  assert.equal(
    ['pong', 'mouse', 'maze'].map((game) => storage.book(game).overall.bestMerit),
    [10, -4, 5],
  );
  assert.equal(notices, []);
});

test('a damaged file is set aside whole, the game starts, and says so once', async () => {
  const damages = [
    () => '',
    (text) => text.slice(0, 60),
    () => '[1]',
    (text) => text.replace('"version":1', '"version":0'),
    (text) => text.replace(/"(volume|commands|won)"/, '"x"'),
  ];
  const cases = [
    ...FILES.flatMap((name) => damages.map((damage) => [name, damage])),
    ['saves/maze.json', (text) => text.replace(/\["[UR]",\d+\]/, '["D",1]')],
  ];
  for (const [name, damage] of swept(cases)) {
    const { root, content } = editedFixture(name, damage);
    const { notices } = await useEverything(root);
    const aside = readdirSync(root, { recursive: true }).filter((file) =>
      file.includes('.damaged-'),
    );
    assert.equal(
      [notices.length, aside.map((file) => readFileSync(join(root, file), 'utf8'))],
      [1, [content]],
      name,
    );
    assert.match(notices[0], `set aside as ${name}.damaged-`);
    assert.equal((await useEverything(root)).notices, []);
  }
});

test('a file from a newer version is left untouched', async () => {
  const cases = [
    ...FILES.map((name) => [name, 'version']),
    ['saves/maze.json', 'rules'],
    ['replays/maze.json', 'rules'],
  ];
  for (const [name, field] of cases) {
    const { root, content } = editedFixture(name, (text) =>
      text.replace(`"${field}":1`, `"${field}":9`),
    );
    assert.equal((await useEverything(root)).notices, [
      `${name} is from a newer version of Arcade, so it is left untouched.`,
    ]);
    assert.is(readFileSync(join(root, name), 'utf8'), content);
  }
});

test('so is one that a newer version writes while this one runs', async () => {
  const { root, content } = editedFixture('settings.json', (text) => text);
  const arcade = launcher(root);
  const newer = content.replace('"version":1', '"version":9');
  writeFileSync(join(root, 'settings.json'), newer);
  await arcade.press('M').close();
  assert.is(readFileSync(join(root, 'settings.json'), 'utf8'), newer);
});

test('a copy that only looks at a save does not write over the progress of another', async () => {
  const { root } = editedFixture('saves/maze.json', (text) => text);
  const [player, onlooker] = [
    launcher(root).clickOn('Continue'),
    launcher(root).clickOn('Continue'),
  ];
  await player.press('Y').close();
  await onlooker.close();
  assert.is(launcher(root).clickOn('Continue').game.moves, 9);
});

test('text from a file reaches the canvas without its control characters', () => {
  const { root } = editedFixture('records/run.json', (text) =>
    text.replace('"category":"easy"', String.raw`"category":"e\u001b[2J\u0000\n\u202ex"`),
  );
  const painter = new CanvasPainter(createCanvas(8, 6), 1);
  const drawn = [];
  painter.canvas.getContext('2d').fillText = (text) => drawn.push(text);
  launcher(root).visit('Records').clickOn('Pong').front.drawStill(painter);
  assert.ok(drawn.includes('E[2Jx'), drawn.join());
});

test('with a read-only or full disk play goes on, with one notice, and the old file stays', async () => {
  for (const [call, code, words] of [
    ['open', 'EROFS', 'read-only'],
    ['writeFile', 'ENOSPC', 'full'],
  ]) {
    const { root, content } = editedFixture('settings.json', (text) => text);
    const { notices } = await whileFailing(call, code, async () => {
      const arcade = await useEverything(root);
      assert.is(readFileSync(join(root, 'settings.json'), 'utf8'), content);
      return arcade;
    });
    assert.equal(notices, [`Progress is not being saved: the disk is ${words}. Play goes on.`]);
  }
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  assert.is((await useEverything(join(file, 'data'))).notices.length, 1);
});

test('a win on a full disk keeps its save, and is stored at quit once there is room', async () => {
  const arcade = playOut(new HeadlessArcade(opening.mouse()), bestMove, 1);
  const stored = () =>
    ['saves', 'records', 'replays'].map((name) => filesIn(arcade.root, name).length);
  await arcade.storage.flush();
  await whileFailing('writeFile', 'ENOSPC', () => playOut(arcade).storage.flush());
  assert.equal(stored(), [1, 0, 0]);
  await arcade.close();
  assert.equal(stored(), [0, 1, 1]);
});

test('a long match is written in short pieces, as it stood when it was saved', () => {
  const commands = Array.from({ length: 9000 }, (_, run) => [`${run % 640} -`, 1]);
  const playthrough = new Playthrough(RULES.pong, pongSetup(), { commands });
  const pieces = replays.pieces({ note: '"commands":[', commands: playthrough.runs() });
  playthrough.play(PongGame.IDLE);
  const written = [...pieces];
  assert.equal(JSON.parse(written.join('')).commands, commands);
  assert.ok(written.every(({ length }) => length < 17_000));
});

test('two copies keep each of their changes to the settings, the options and the keys', async () => {
  const root = temporaryFolder();
  const [one, other] = [launcher(root).storage, launcher(root).storage];
  const inTurn = async (...changes) => {
    for (const [storage, change] of changes) {
      storage.settings.change(change);
      await storage.flush();
    }
    return launcher(root).storage.settings.current;
  };
  const remember = ({ settings }, change) =>
    settings.remember(RULES.pong, { ...settings.choicesOf(RULES.pong), ...change });
  remember(one, { spin: true });
  remember(other, { points: 5 });
  await Promise.all([one.flush(), other.flush()]);
  const first = await inTurn(
    [one, { volume: 3, controls: { hint: 'K' } }],
    [other, { largeText: true, controls: { undo: 'J' } }],
  );
  assert.equal(
    [first.volume, first.largeText, first.controls, first.pong.spin, first.pong.points],
    [3, true, { hint: 'K', undo: 'J' }, true, 5],
  );
  const second = await inTurn([other, { volume: 9 }], [one, { sound: false, controls: {} }]);
  assert.equal([second.volume, second.sound, second.controls], [9, false, { undo: 'J' }]);
});

test.run();
