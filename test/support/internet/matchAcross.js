import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { replays } from '../rules.js';
import { temporaryFolder } from '../temporary.js';
import { waitFor } from '../waitFor.js';
import { Hardware } from '../window/Hardware.js';
import { paddleOnScreen } from '../window/windowTest.js';

/** The real program, with a real window, in one of the two homes. */
export async function startAtHome(desktop, internet, home, ...args) {
  const record = join(temporaryFolder(), 'match.json');
  const side = await Hardware.open(desktop, ['pong', '--record', record, ...args], {
    env: internet.env,
    within: internet.inHome(home),
  });
  side.recorded = async () => {
    await waitFor('the recording', () => existsSync(record), 120);
    return replays.open(record);
  };
  return side;
}

/** Plays a match between two `homes` to its end, and gives both replays. `midway` runs once each has seen the other move. */
export async function matchAcross(desktop, internet, { homes = [0, 1], midway } = {}) {
  const host = await startAtHome(
    desktop,
    internet,
    homes[0],
    '--host',
    '--internet',
    '--points',
    '2',
    '--seed',
    '5',
  );
  const [code] = (await waitFor('the code', () => host.game.output)).split('\n');
  const guest = await startAtHome(desktop, internet, homes[1], '--join', code);
  await host.shows('the court', (picture) => paddleOnScreen(picture) === 320, 60);
  await host.send('key-down W');
  await guest.shows("the host's paddle at the top", (picture) => paddleOnScreen(picture) === 48);
  await midway?.();
  await guest.send('key-down Down');
  return {
    code,
    sides: [host, guest],
    replays: await Promise.all([host.recorded(), guest.recorded()]),
  };
}

/** Whether both are of one finished match, in which both players' keys counted. */
export function agree([ours, theirs]) {
  const runs = [...ours.runs()];
  return (
    JSON.stringify(runs) === JSON.stringify([...theirs.runs()]) &&
    runs.some(([command]) => command === 'u d') &&
    [ours, theirs]
      .map(({ game }) => game.outcome)
      .sort()
      .join() === 'lost,won'
  );
}
