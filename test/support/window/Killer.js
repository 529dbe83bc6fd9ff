import assert from 'node:assert/strict';
import { cpSync, readdirSync, watch, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { BIN, fixture } from '../cli.js';
import { Hardware } from './Hardware.js';
import { HeadlessArcade, opening } from '../arcade/HeadlessArcade.js';
import { Programs } from './Programs.js';
import { temporaryFolder } from '../temporary.js';

const MAX_LOSS_MS = 250;
const ORCHARD = [...Array(8).fill('..........'), 'E........A', 'SAAAAAAAAA'];
const WALK = [...Array(9).fill('Right'), 'Up', ...Array(8).fill('Up'), ...Array(9).fill('Left')];

/** Kills the real program at random moments, and checks what a new start finds. */
export class Killer {
  programs = new Programs();
  oldestLoss = 0;
  halfMigrated = 0;

  constructor(seed) {
    this.random = new Random(seed, 'killer');
  }

  async inPlay() {
    const board = join(temporaryFolder(), 'orchard.txt');
    writeFileSync(board, ORCHARD.join('\n'));
    const [storage, ages] = await this.interrupt(
      ['maze', '--level', board],
      WALK.map((key) => [key]),
    );
    const [save] = storage.files.saves.list();
    this.check(ages, save ? finish(storage.files.saves.restore(save)).current.position : 0);
  }

  /** It paints snakes along two rows of an empty board. */
  async inEditor() {
    const strokes = 'Right Right Right Right Down Left Left Left Left Left Left Down'.split(' ');
    const [storage, ages] = await this.interrupt(
      ['edit', 'mouse'],
      strokes.map((key) => [key, 'Return']),
    );
    const draft = storage.boards.read(storage.boards.ids()[0]);
    this.check(ages, draft?.board.join('').replace(/[^S]/g, '').length ?? 0);
  }

  /** The kill comes a few milliseconds after the migration's first write. */
  async inMigration() {
    const [root, clean] = range(2).map(() => temporaryFolder());
    for (const folder of [root, clean]) cpSync(fixture('v1'), folder, { recursive: true });
    const watcher = watch(join(root, 'saves'));
    const game = this.programs.spawn(process.execPath, [BIN], this.envFor(root));
    await once(watcher, 'change');
    watcher.close();
    await sleep(this.random.whole(0, 25));
    await this.kill(game);
    const old = readdirSync(fixture('v1/saves'));
    this.halfMigrated += Number(
      readdirSync(join(root, 'saves')).some((name) => old.includes(name)),
    );
    const [found, expected] = [root, clean].map((folder) => {
      const { files, settings } = this.reopen(folder);
      const { saves, records } = files;
      const games = [...saves.list()].map(({ game: name, setup, position }) =>
        JSON.stringify([name, setup, position]),
      );
      return [games.sort(), records.all.length, settings.current];
    });
    assert.deepEqual(found, expected);
  }

  envFor(root) {
    return { ARCADE_DATA_DIR: root, SDL_VIDEODRIVER: 'offscreen' };
  }

  /** Makes some of the changes, each a list of keys. Gives what is stored, and each change's age at the kill. */
  async interrupt(args, changes) {
    const root = temporaryFolder();
    const hardware = await Hardware.open(this.programs, args, { env: this.envFor(root) });
    const times = [];
    for (const keys of changes.slice(0, this.random.whole(3, changes.length))) {
      await hardware.keys(...keys);
      times.push(performance.now());
    }
    await sleep(this.random.pick([0, 0, 5, 20, 300]));
    const ages = times.map((time) => performance.now() - time);
    await this.kill(hardware.game);
    return [this.reopen(root), ages];
  }

  async kill(game) {
    game.kill('SIGKILL');
    await game.ended;
  }

  /** A damaged file would be set aside, with a notice. */
  reopen(root) {
    const { storage, notices } = new HeadlessArcade(opening.launcher, { root });
    for (const save of [...storage.files.saves.list()])
      assert.ok(finish(storage.files.saves.restore(save)));
    for (const id of storage.boards.ids()) assert.ok(storage.boards.read(id).board);
    assert.deepEqual(notices, []);
    return storage;
  }

  check(ages, kept) {
    assert.ok(kept <= ages.length);
    const loss = ages[kept] ?? 0;
    this.oldestLoss = Math.max(this.oldestLoss, loss);
    assert.ok(loss < MAX_LOSS_MS, `change ${kept + 1} of ${ages.length} was lost after ${loss} ms`);
  }
}
