import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadToHead } from '../../src/model/records/HeadToHead.ts';
import { fixture } from '../support/cli.js';
import { filesIn } from '../support/disk.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { replays } from '../support/rules.js';
import { temporaryFolder } from '../support/temporary.js';

test('stored matches against each rival, and against another machine, still verify', () => {
  const setups = filesIn(fixture('v2-pong/exports'))
    .sort()
    .map((path) => replays.open(path).setup);
  assert.equal(
    setups.map(({ online, rival }) => online ?? rival),
    [true, 1, 2, 3, 4, 5, 6, 7, 8],
  );
});

test('stored keys, tour results and tallies open whole', () => {
  const root = temporaryFolder();
  cpSync(fixture('v2-pong'), root, { recursive: true });
  const { text, notices, storage, director } = new HeadlessArcade(opening.launcher, { root }).visit(
    'Title',
  );
  const { all } = storage.files.records;
  assert.match(text, /Rival 2 of 8/);
  assert.equal(
    [notices, director.context.devices.keys.cap('hint'), storage.settings.current.rumble],
    [[], 'K', false],
  );
  assert.equal(
    [all.map(({ mode }) => mode.name), new HeadToHead(all, all[2].at).results.length],
    [['online', 'tour', 'versus'], 1],
  );
});

test("a match's state has the network checksum that a released program works out", () => {
  const state = JSON.stringify(replays.open(fixture('v1/replays/pong.json')).game.save());
  assert.is(createHash('sha256').update(state).digest().readUInt32BE(), 3154304491);
});

test.run();
