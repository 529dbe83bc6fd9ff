import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Internet } from '../support/internet/Internet.js';
import { agree, matchAcross, startAtHome } from '../support/internet/matchAcross.js';
import { unless } from '../support/skipped.js';
import { waitFor } from '../support/waitFor.js';
import { exitOf, windowTest } from '../support/window/windowTest.js';

const { obstacle } = Internet;

function internetTest(name, routers, body) {
  unless(obstacle, windowTest)(name, async (desktop) => {
    const internet = await Internet.start(routers);
    try {
      await body(desktop, internet);
    } finally {
      internet.stop();
    }
  });
}

internetTest(
  "two homes meet through their routers, and play on when the guest's address changes",
  ['keeps', 'keeps'],
  async (desktop, internet) => {
    const { code, sides, replays } = await matchAcross(desktop, internet, {
      midway: () => internet.changeAddress(1),
    });
    assert.ok(code.length <= 24 && agree(replays));
    for (const side of sides) await side.send('close');
    for (const { game } of sides) assert.equal([await exitOf(game), game.errors], [0, '']);
  },
);

internetTest(
  'two copies in one home can use such a code, whatever its router',
  ['random', 'keeps'],
  async (desktop, internet) => {
    assert.ok(agree((await matchAcross(desktop, internet, { homes: [0, 0] })).replays));
  },
);

internetTest(
  'two routers that cannot be crossed, and no internet, are each named',
  ['random', 'random'],
  async (desktop, internet) => {
    const host = await startAtHome(desktop, internet, 0, '--host', '--internet');
    const [code] = (await waitFor('the code', () => host.game.output)).split('\n');
    const complaintOf = async (...args) => {
      const { game } = await startAtHome(desktop, internet, 1, ...args);
      return waitFor('a message', () => game.errors, 60);
    };
    assert.match(
      await complaintOf('--join', code),
      /routers cannot be crossed\. A VPN or a forwarded port/,
    );
    internet.unplug(1);
    assert.match(await complaintOf('--host', '--internet'), 'No helper node answers');
  },
);

test.run();
