import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { tuneV8 } from '../../../src/cli/tuneV8.ts';
import { finish } from '../../../src/model/Job.ts';
import { JoinCode } from '../../../src/net/JoinCode.ts';
import { GuestConnection } from '../../../src/net/pong/GuestConnection.ts';
import { GAMES } from '../../../src/scenes/games.ts';
import { firstScene } from '../../../src/scenes/StartRequest.ts';
import { FakeNetwork } from '../pong/FakeNetwork.js';
import { Peer } from '../pong/NetworkMatch.js';
import { RULES } from '../rules.js';
import { HeadlessArcade, opening } from './HeadlessArcade.js';
import { Monkey } from './Monkey.js';
import { bestMove, playOut } from './play.js';

export const EVERY_SCREEN =
  'CalendarScene CampaignScene ControlsScene DrillScene EditorScene EndingScene GamesScene HelpScene HostScene JoinScene LauncherScene MoreScene MyBoardsScene NetworkScene OptionsScene PongScene PuzzleScene ReachScene RecordsScene ReplayScene ReviewScene SettingsScene TitleScene TourScene';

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
      type: [
        { type: 'keyDown', key: text?.toUpperCase() },
        { type: 'text', text },
      ],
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

/** The monkey at a whole arcade with no window, as the clock and the date move on. */
export class MonkeyRun {
  seen = new Set();
  duringJobs = 0;
  /** In megabytes, from three tenths of the way to the end. */
  growth = 0;
  network = new FakeNetwork(1, { ping: 80, loss: 0.1 });

  constructor(seed) {
    // Most of the heap's growth is code that V8 compiles, so it must compile as it does in the window.
    tuneV8();
    const { network } = this;
    this.monkey = new Monkey(seed);
    // Each look at the clock takes a while, so that jobs span ticks and input arrives during them.
    const clock = { now: () => (network.now += 0.25) };
    this.arcade = new HeadlessArcade(opening.launcher, { clock, network }).resize(64, 48);
    // One run must last for the memory figure to mean anything, so Quit is not obeyed.
    this.arcade.director.scenes.quit = () => undefined;
  }

  async run(count) {
    const { arcade } = this;
    let early;
    for (let sent = 0, actions = 1; sent < count; actions++) {
      sent += this.act(this.monkey.next());
      if (actions % 24 === 0) arcade.draw();
      if (actions % 50 === 0) await setImmediate();
      if (actions % 250 === 0) this.goHome();
      if (actions % 2500 === 0) this.winLastLevel();
      if (sent > 0.3 * count) early ??= await heapInUse();
    }
    this.goHome();
    await arcade.storage.flush();
    this.growth = (await heapInUse()) - early;
    return this;
  }

  act(action) {
    const { arcade, network } = this;
    const events = eventsFor(action);
    if (arcade.front.jobs.isBusy) this.duringJobs += events.length;
    arcade.send(...events);
    for (let frame = 0; frame < (action.ticks ?? 2) / 2; frame++) {
      network.now += 1000 / 60;
      for (const background of arcade.tick(2).director.scenes.backgrounds) background.endFrame?.();
      arcade.director.work();
      this.guest?.frame(network.now);
    }
    if (action.size) arcade.resize(...action.size).draw();
    if (action.size) arcade.resize(64, 48);
    this.seen.add(arcade.screen);
    if (arcade.screen === 'HostScene') this.sendGuest(arcade.front.code);
    arcade.sounds.length = arcade.rumbles.length = 0;
    return events.length;
  }

  /** Whenever the monkey hosts, somebody comes. */
  sendGuest(code) {
    if (!code || code === this.code) return;
    const { host, secret } = JoinCode.read((this.code = code), 'pong');
    this.guest?.connection.transport.close();
    this.guest = new Peer(
      new GuestConnection(this.network.connect(host), secret, 1, RULES.pong),
      1,
      0,
      'keys',
    );
  }

  /** Fails at a dead end. */
  goHome() {
    const { arcade } = this;
    const { director, storage } = arcade;
    // A stick that is held over would go on pressing keys.
    for (const pad of [0, 1, 2]) arcade.send({ type: 'padRemoved', pad }).plug(pad);
    for (let presses = 0; arcade.screen !== 'LauncherScene'; presses++) {
      if (presses === 40)
        throw new Error(`Escape does not lead out of ${arcade.screen}: ${arcade.text}`);
      // Only Quit leaves a network match.
      if (arcade.screen === 'NetworkScene' && /Quit/.test(arcade.tick(61).text))
        arcade.clickOn('Quit');
      else arcade.press('ESCAPE');
    }
    // Unfinished games are kept on purpose, so they are not growth. Nor may changed keys blunt the monkey for long.
    for (const save of [...storage.files.saves.list()].slice(12))
      storage.files.saves.retire(finish(storage.files.saves.restore(save)).current);
    if (this.monkey.random.chance(0.3)) director.context.devices.customise({});
    arcade.setDate(new Date(arcade.date).getTime() + 3_600_000);
  }

  /** No monkey would win a campaign, so it is put in front of the last level's result. */
  winLastLevel() {
    const { arcade } = this;
    arcade.director.context.devices.customise({});
    arcade.director.scenes.push(
      firstScene(arcade.director.context, GAMES, opening.level('maze', 40)),
    );
    arcade.settle();
    // The monkey may have left this level beyond saving.
    arcade.press('T');
    while (!arcade.playthrough.isOver) playOut(arcade, bestMove, 1).settle();
  }
}
