import { spawnSync } from 'node:child_process';
import fs, {
  existsSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FileWriter } from '../../src/storage/files/FileWriter.ts';
import { NodeDisk } from '../../src/storage/node/NodeDisk.ts';
import { filesIn, whileFailing } from '../support/disk.js';
import { unless } from '../support/skipped.js';
import { temporaryFolder } from '../support/temporary.js';
import { waitFor } from '../support/waitFor.js';

const unixTest = unless(process.platform === 'win32' && 'it needs a Unix shell and links', test);

function setUp(retryMs) {
  const folder = temporaryFolder();
  const writer = new FileWriter(new NodeDisk(folder), retryMs);
  const errors = [];
  const change = (name, text, more) =>
    writer.change(join(folder, name), {
      content: text && (() => [text]),
      onError: ({ code }) => errors.push(code),
      ...more,
    });
  const read = (name) => existsSync(join(folder, name)) && readFileSync(join(folder, name), 'utf8');
  return { folder, writer, errors, change, read };
}

test('a failed write is tried again unasked, and a deletion that comes last waits for it', async () => {
  const { writer, change, read } = setUp(5);
  change('save', 'old');
  change('discarded', 'old');
  await writer.flush();
  await whileFailing('writeFile', 'ENOSPC', async () => {
    change('record', 'won');
    change('save', undefined, { comesLast: true });
    change('discarded', undefined);
    await writer.flush();
    assert.equal(['record', 'save', 'discarded'].map(read), [false, 'old', false]);
  });
  await waitFor('the retry', () => !read('save'));
  assert.is(read('record'), 'won');
});

test('a rename that is refused for a moment is no error', async () => {
  for (const code of ['EPERM', 'EBUSY', 'EACCES']) {
    const { folder, writer, errors, change, read } = setUp();
    let refusals = 2;
    const write = () => (change('file', 'new'), writer.flush());
    await whileFailing('rename', code, write, (from) => from.includes(folder) && refusals-- > 0);
    assert.equal([read('file'), errors, filesIn(folder).length], ['new', [], 1]);
  }
});

test('a save waits for nothing but its flush, so that slow frames cannot put it off', async () => {
  const { change, read } = setUp();
  const { fsync } = fs;
  fs.fsync = (_file, done) => done(null);
  change('save', 'new');
  await setImmediate();
  fs.fsync = fsync;
  assert.is(read('save'), 'new');
});

unixTest('a disk with room for only part of a file leaves the old one', () => {
  const { folder, read } = setUp();
  writeFileSync(join(folder, 'file'), 'old');
  const script = `
    import { FileWriter } from '${new URL('../../src/storage/files/FileWriter.ts', import.meta.url)}';
    import { NodeDisk } from '${new URL('../../src/storage/node/NodeDisk.ts', import.meta.url)}';
    new FileWriter(new NodeDisk('')).change(process.argv[1], {
      content: () => ['x'.repeat(3e6)],
      onError: ({ code }) => console.log(code),
    });`;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script];
  const { stdout } = spawnSync('sh', [
    '-c',
    'ulimit -f 2000; exec "$@"',
    '-',
    ...node,
    join(folder, 'file'),
  ]);
  assert.equal([String(stdout), read('file'), filesIn(folder).length], ['EFBIG\n', 'old', 1]);
});

unixTest('a link stays a link, and a private file stays private', async () => {
  const { folder, writer, change, read } = setUp();
  writeFileSync(join(folder, 'real'), 'old', { mode: 0o600 });
  symlinkSync(join(folder, 'real'), join(folder, 'link'));
  change('link', 'new');
  await writer.flush();
  assert.equal(
    [
      read('real'),
      lstatSync(join(folder, 'link')).isSymbolicLink(),
      statSync(join(folder, 'real')).mode & 0o777,
    ],
    ['new', true, 0o600],
  );
});

test('a change that is not allowed when its turn comes is dropped, and holds nothing back', async () => {
  const { writer, change, read } = setUp();
  let isAllowed = true;
  change('save', 'old');
  await writer.flush();
  change('shared', 'ours', { isAllowed: () => isAllowed });
  change('save', undefined, { comesLast: true });
  isAllowed = false;
  await writer.flush();
  assert.equal([read('shared'), read('save')], [false, false]);
});

test.run();
