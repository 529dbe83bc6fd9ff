import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadlessArcade, opening } from '../support/HeadlessArcade.js';
import { Monkey } from '../support/Monkey.js';

const EVERY_SCREEN =
  'CalendarScene CampaignScene ControlsScene EditorScene HelpScene HistoryScene HostScene JoinScene LauncherScene MyBoardsScene OptionsScene PongScene PuzzleScene RecordsScene ReplayScene ReviewScene SavesScene SettingsScene TourScene';

function eventsFor({ kind, key, text, at, to, pad, button, axis, value }) {
  const pointer = (type, place) => ({ type: `pointer${type}`, ...place });
  return (
    {
      tap: [
        { type: 'keyDown', key },
        { type: 'keyUp', key },
      ],
      hold: [
        { type: 'keyDown', key },
        { type: 'keyDown', key, isRepeat: true },
      ],
      release: [{ type: 'keyUp', key }],
      plug: [{ type: 'padAdded', pad }],
      unplug: [{ type: 'padRemoved', pad }],
      button: [true, false].map((isDown) => ({ type: 'padButton', pad, button, isDown })),
      axis: [{ type: 'padAxis', pad, axis, value }],
      type: [{ type: 'text', text }],
      click: [pointer('Down', at), pointer('Up', at)],
      drag: [pointer('Down', at), pointer('Move', to), { type: 'pointerLeave' }, pointer('Up', to)],
      move: [pointer('Move', at)],
      refocus: [{ type: 'blur' }, { type: 'focus' }],
      minimise: [{ type: 'minimize' }, { type: 'blur' }, { type: 'restore' }, { type: 'focus' }],
    }[kind] ?? []
  );
}

async function heapInUse() {
  setFlagsFromString('--expose-gc');
  await setImmediate();
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 1e6;
}

test('100,000 random events reach every screen with no crash, no dead end and no growth in memory', async () => {
  const monkey = new Monkey(2027);
  // Each look at the clock takes a while, so that jobs span ticks and input arrives during them.
  let time = 0;
  const clock = { now: () => (time += 0.25) };
  const arcade = new HeadlessArcade(opening.launcher, { clock }).resize(64, 48);
  const { director } = arcade;
  const seen = new Set();
  // One run must last for the memory figure to mean anything, so Quit is not obeyed.
  director.quit = () => undefined;
  let early;
  let duringJobs = 0;

  for (let sent = 0, actions = 1; sent < 100_000; actions++) {
    const action = monkey.next();
    const events = eventsFor(action);
    if (director.jobs.isBusy) duringJobs += events.length;
    arcade.send(...events).tick(action.ticks ?? 2);
    if (action.size) arcade.resize(...action.size).draw();
    if (action.size) arcade.resize(64, 48);
    sent += events.length;
    seen.add(arcade.screen);
    arcade.sounds.length = 0;
    if (actions % 8 === 0) arcade.draw();
    if (actions % 50 === 0) await setImmediate();
    if (actions % 250 === 0) {
      // A stick that is held over would go on pressing keys.
      for (const pad of [0, 1, 2]) arcade.send({ type: 'padRemoved', pad }).plug(pad);
      // A job holds input back and Escape can end a wait, so each press gets its own turn.
      for (let presses = 0; presses < 10; presses++)
        arcade.press('ESCAPE').tickUntil(() => !director.jobs.isBusy);
      assert.is(arcade.screen, 'LauncherScene');
      // Unfinished games are kept on purpose, so they are not growth.
      for (const save of [...arcade.storage.saves.list()].slice(12))
        arcade.storage.saves.discard(save);
    }
    if (sent > 30_000) early ??= await heapInUse();
  }

  await arcade.storage.flush();
  const growth = (await heapInUse()) - early;
  assert.is([...seen].sort().join(' '), EVERY_SCREEN);
  assert.ok(duringJobs > 100, `${duringJobs} events came during a job`);
  assert.equal(arcade.notices, []);
  assert.ok(growth < 3, `the heap grew by ${growth} MB`);
});

test.run();
