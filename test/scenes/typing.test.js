import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { NetworkPair } from '../support/pong/NetworkPair.js';

const naming = (arcade = new HeadlessArcade(opening.editor('maze'))) =>
  arcade.press('RETURN', 'TAB').type('old stone');
const titleIn = (arcade) => arcade.front.draft.title;
const boardIn = (arcade) => arcade.front.draft.board.join('');

for (const [keys, typed, title] of [
  ['LEFT', 'r', 'old stonre'],
  ['HOME DELETE RIGHT', 'u', 'lud stone'],
  ['HOME END BACKSPACE', '', 'old ston'],
  ['ctrl+A', 'mr', 'mr'],
  ['command+A', 'x', 'x'],
  ['ctrl+BACKSPACE', 'hut', 'old hut'],
  ['shift+LEFT shift+LEFT', 'p', 'old stop'],
  ['ctrl+shift+LEFT ctrl+X HOME ctrl+V', ' ', 'stone old '],
  ['ctrl+A ctrl+C RIGHT ctrl+V ctrl+V', '', 'old stoneold stoneold st'],
  ['ctrl+R ctrl+Z ctrl+M ctrl+T PAGEUP', '', 'old stone'],
])
  test(`in a title, ${keys} edits it and nothing else`, () => {
    const arcade = naming();
    const board = boardIn(arcade);
    arcade.chord(...keys.split(' ')).type(typed);
    assert.equal(
      [titleIn(arcade), boardIn(arcade), arcade.screen, arcade.storage.settings.current.sound],
      [title, board, 'EditorScene', true],
    );
  });

test('Enter or Escape finishes a title, and only then is the text input off and R a shortcut', () => {
  for (const key of ['RETURN', 'ESCAPE']) {
    const arcade = naming();
    assert.ok(arcade.tick().display.takesText);
    assert.not(arcade.press(key).tick().display.takesText);
    assert.equal(
      [titleIn(arcade.type('r')), boardIn(arcade).replaceAll('.', '')],
      ['old stone', 'S'],
    );
  }
});

test('a second click places the caret, and a character is moved over and erased whole', () => {
  const arcade = naming();
  const { left, y } = arcade.read().find(({ text }) => text === 'old stone');
  arcade.click({ x: left + 1, y }).send({ type: 'text', text: '👍🏽e\u0301' });
  assert.is(titleIn(arcade.press('LEFT', 'BACKSPACE')), 'e\u0301old stone');
});

test('an emoji keeps its joiners, typed whole or a part at a time, and is erased whole', () => {
  const wales = '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}';
  for (const emoji of ['👨\u200d👩\u200d👧', '👩🏽\u200d🍳', wales])
    for (const parts of [[emoji], [...emoji]]) {
      const arcade = naming(new HeadlessArcade(opening.editor('mouse')));
      for (const text of parts) arcade.send({ type: 'text', text });
      assert.is(titleIn(arcade), `old stone${emoji}`);
      assert.is(titleIn(arcade.type('\u200dx').press('BACKSPACE', 'BACKSPACE')), 'old stone');
    }
});

test('with Back on Backspace, a title and a number are still corrected with it', () => {
  const [editor, maze] = [opening.editor('maze'), opening.maze()].map((first) => {
    const arcade = new HeadlessArcade(first);
    arcade.director.context.devices.customise({ back: 'BACKSPACE' });
    return arcade;
  });
  assert.is(titleIn(naming(editor).press('BACKSPACE')), 'old ston');
  assert.is(maze.type('37').press('BACKSPACE', 'RETURN').game.setup.difficulty, 3);
});

test('the brush keys need no Shift on a French keyboard', () => {
  const arcade = new HeadlessArcade(opening.editor('maze'));
  arcade.send({ type: 'layout', layout: { 2: 'É' } }, { type: 'keyDown', key: '2' });
  arcade.send({ type: 'text', text: 'é' });
  assert.match(arcade.press('RETURN').text, /Coin 1 of 5/);
});

test('a join code is pasted into its field, with or without a message around it', () => {
  const { host, guest } = new NetworkPair();
  const code = host.press('C').display.clipboard;
  guest.visit('Join a match').display.clipboard = `${'Come and play! '.repeat(9)} ${code}`;
  assert.match(guest.chord('ctrl+V').text, code);
  guest.tick(60).clickOn('Advanced').clickOn('Address:port').display.clipboard = '127.0.0.1:4000\n';
  assert.match(guest.chord('ctrl+V').text, '127.0.0.1:4000');
});

test('a clipboard that cannot be written gives a notice', () => {
  const arcade = new HeadlessArcade(opening.mouse());
  Object.defineProperty(arcade.display, 'clipboard', { set: assert.unreachable });
  assert.match(arcade.press('C').notice, /^The clipboard could not be written.* MOUSE-1/);
});

test.run();
