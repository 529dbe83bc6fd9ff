import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MazeMap } from '../../src/model/maze/MazeMap.ts';
import { filesIn } from '../support/disk.js';
import { Hardware } from '../support/window/Hardware.js';
import { waitFor } from '../support/waitFor.js';
import { windowTest } from '../support/window/windowTest.js';

const draftHolds = ({ game }, text) =>
  waitFor(`a draft with ${text}`, () =>
    filesIn(game.data, 'drafts').some(
      (path) => path.endsWith('.txt') && readFileSync(path, 'utf8').includes(text),
    ),
  );

const textInputIs = (hardware, state) =>
  waitFor(`text input ${state}`, async () => {
    await hardware.send('print-text-input');
    return hardware.game.output.endsWith(`${state}\n`);
  });

windowTest(
  'a title is typed, edited and pasted into, and text input is on only there',
  async (desktop) => {
    const hardware = await Hardware.focused(desktop, ['edit', 'maze']);
    await textInputIs(hardware, 'off');
    desktop.keys('Tab');
    await textInputIs(hardware, 'on');
    desktop.keys(
      ...'rust',
      'Left',
      'Left',
      'm',
      'Home',
      'Delete',
      'ctrl+a',
      'ctrl+c',
      'End',
      'ctrl+v',
    );
    await draftHolds(hardware, '# title: umstumst\n');
    desktop.keys('Return');
    await textInputIs(hardware, 'off');
  },
);

windowTest(
  'on a French keyboard a brush needs no Shift, and the question mark is Help',
  async (desktop) => {
    desktop.run('setxkbmap', 'fr');
    try {
      const hardware = await Hardware.focused(desktop, ['edit', 'maze']);
      // The X key code of the key that has 2 on Shift.
      desktop.keys(11, 'Return');
      await draftHolds(hardware, '\n...G......\n');
      const name = desktop.picture().at(980, 90);
      desktop.keys('question');
      await waitFor('the help', () => desktop.picture().at(980, 90) !== name);
    } finally {
      desktop.run('setxkbmap', 'us');
    }
  },
);

windowTest(
  'a drag paints all the way, the right button erases, and Super+R clears nothing',
  async (desktop) => {
    const hardware = await Hardware.focused(desktop, ['edit', 'maze']);
    const drag = (button, from, to) => {
      const at = (x) => ['mousemove', '--window', desktop.window, x, 100];
      desktop.xdotool(...at(from), 'mousedown', button, ...at(to), 'mouseup', button);
    };
    drag(1, 120, 615);
    await draftHolds(hardware, `\n${'W'.repeat(MazeMap.SIZE)}\n`);
    desktop.keys('super+r');
    drag(3, 230, 340);
    assert.ok(await draftHolds(hardware, '\nWW...WWWWW\n'));
  },
);

test.run();
