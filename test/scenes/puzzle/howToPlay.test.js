import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { HelpScene } from '../../../src/scenes/menus/HelpScene.ts';
import { REGION } from '../../../src/view/theme.ts';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { maze } from '../../support/arcade/smallBoards.js';

test('with every piece, fourteen keys and large text, the help has the rules and then the pieces, all whole', () => {
  const arcade = new HeadlessArcade(opening.launcher);
  for (const { rules, text } of arcade.games.slice(1)) {
    const info = text.about([rules.pieces + rules.worldPieces]);
    const keys = range(14).map((row) => [['hint'], `Key ${row}`]);
    arcade.director.scenes.push(new HelpScene(arcade.director.context, { ...info, keys }));
    for (const largeText of [true, false]) {
      arcade.storage.settings.change({ largeText });
      const lines = arcade.read();
      const page = lines.filter(({ y }) => y > REGION.page.top && y < REGION.footer.top);
      const left = page.filter((line) => line.left < 640);
      assert.is(info.pieceRules.length, 4);
      assert.is(
        left.map((line) => line.text).join(' '),
        [...text.rules.flat(), ...info.pieceRules.map(([, name, rule]) => `${name}. ${rule}`)].join(
          ' ',
        ),
      );
      left.slice(1).forEach((line, index) => assert.ok(line.y - left[index].y >= 19, line.text));
      for (const line of page) assert.not(line.isCut || line.y + 9 > REGION.page.bottom, line.text);
      assert.match(arcade.text, 'Key 13');
    }
  }
});

test('the legend has no row for a piece that the board lacks', () => {
  assert.match(maze('T.G.A\nS.G.E').press('F1').text, /Apple \+3 stamina Trap/);
  const { text } = maze('S.G.E').press('F1');
  assert.match(text, /Gold \+1 gold Exit/);
  assert.not.match(text, /Apple|Trap|Ice/);
});

test.run();
