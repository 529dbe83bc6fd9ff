import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SCREENS } from '../support/arcade/screens.js';
import { swept } from '../support/sweep.js';

const ODD_SIZES = [
  [1, 1],
  [3000, 2],
  [333, 777],
];
const painted = swept(Object.keys(SCREENS));

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`${name}: its text is whole and apart, and Escape leads out`, async () => {
    const arcade = reach();
    const lines = [false, true].flatMap((largeText) => {
      arcade.storage.settings.change({ largeText });
      return arcade.read().map((line) => ({ ...line, largeText }));
    });
    arcade.storage.settings.change({ largeText: false });
    for (const line of lines) {
      // Only a stranger's overlong words may be cut short, and they too must stay in their box.
      const isStrangers = /W{9}|M{9}/.test(line.text);
      assert.not(
        (isStrangers ? line.spills : line.isCut) || line.left < 0 || line.left + line.width > 1024,
        `"${line.text}" is cut`,
      );
      assert.not.match(line.text, /undefined|NaN|\[object/);
      assert.not.match(line.text, /solver|prove[ds]|forced|within six/i);
      const other = lines.find(
        (next) =>
          next !== line &&
          next.largeText === line.largeText &&
          Math.abs(next.y - line.y) < 12 &&
          next.left >= line.left &&
          next.left < line.left + line.width,
      );
      assert.not(other, `"${line.text}" runs into "${other?.text}"`);
    }
    assert.ok(arcade.buttons.filter((face) => face === 'Quit').length < 2);
    for (const [width, height] of painted.includes(name) ? ODD_SIZES : [])
      assert.ok(arcade.resize(width, height).draw().width >= 1);
    arcade.press(...Array(5).fill('ESCAPE'));
    if (arcade.screen === 'LauncherScene') arcade.clickOn('Quit');
    assert.is(arcade.director.activity, 'ended');
    await arcade.close();
  });
}

test('a screen on which nothing changes is not redrawn', () => {
  for (const name of [
    'launcher-new',
    'settings',
    'mouse-20',
    'maze-play',
    'pong-pause',
    'maze-review',
  ]) {
    const arcade = SCREENS[name]().send({ type: 'pointerLeave' });
    arcade.draw();
    for (let frame = 0; frame < 20; frame++)
      arcade
        .point({ x: 2 + frame, y: 760 })
        .press('K')
        .tick(2)
        .draw();
    assert.equal([name, arcade.frames, arcade.director.activity], [name, 1, 'still']);
    arcade.send({ type: 'expose' }).draw();
    assert.is(arcade.frames, 2);
  }
});

test('a double click does not go through to the next screen', () => {
  const twice = (arcade, point) => arcade.click(point).tick(15).click(point);
  const corner = { x: 60, y: 30 };
  assert.equal(
    [
      twice(SCREENS.settings(), corner).director.activity,
      twice(SCREENS['launcher-new'](), { x: 850, y: 610 }).screen,
    ],
    ['still', 'CampaignScene'],
  );
  assert.match(twice(SCREENS['pong-serve'](), corner).text, /Paused/);
  assert.is(twice(SCREENS['maze-play'](), { x: 60, y: 686 }).game.moves, 7);
});

test('stray movement keys at a result cannot lead to Quit, and the Enter cap follows the focus', () => {
  const arcade = SCREENS['maze-lost']();
  assert.match(arcade.text, /Undo Enter/);
  assert.not.match(arcade.press('DOWN', 'DOWN', 'LEFT', 'RIGHT', 'LEFT').text, /Undo Enter/);
  assert.is.not(arcade.press('RETURN').director.activity, 'ended');
  assert.match(
    SCREENS['pong-lost']().send({ type: 'keyDown', key: 'DOWN', isRepeat: true }).text,
    /Restart Enter/,
  );
});

test('nothing is drawn while minimised, and the picture returns after', () => {
  const arcade = SCREENS['pong-title']().send(
    { type: 'minimize' },
    { type: 'blur' },
    { type: 'expose' },
  );
  arcade.draw();
  assert.equal([arcade.frames, arcade.director.activity], [0, 'hidden']);
  arcade.send({ type: 'restore' }).draw();
  assert.is(arcade.frames, 1);
});

test("the picture is drawn at the window's pixel size, not stretched", () => {
  const canvas = SCREENS['pong-pause']().resize(2048, 1536).picture();
  const column = Array.from(
    { length: 6 },
    (_, y) => canvas.getContext('2d').getImageData(400, 127 + y, 1, 1).data[0],
  );
  assert.equal([canvas.width, column], [2048, [0x0b, 0x4b, 0x4b, 0x4b, 0x4b, 0x0f]]);
});

test.run();
