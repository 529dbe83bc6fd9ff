// Builds the downloads into release/: `npm run package`, or `npm run package -- linux`, `-- windows` or `-- web`.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/lib/project.js';
import { Failure } from '../src/model/Failure.ts';
import { SystemPackages } from '../src/setup/SystemPackages.ts';
import { fillDownload } from './gameFolder.js';
import { linux } from './linux/linux.js';
import { progress, remove, sha256, withScratch, write } from './steps.js';
import { pageText } from './web/web.js';
import { windows } from './windows/windows.js';

const SYSTEMS = [linux, windows];
const MAX_BYTES = 65_000_000;
const release = join(root, 'release');

function chosen(names) {
  const unknown = names.find(
    (name) => name !== 'web' && !SYSTEMS.some((system) => system.name === name),
  );
  if (unknown)
    throw Failure.badInput(`there is no download for "${unknown}". Use linux, windows or web.`);
  return SYSTEMS.filter(({ name }) => names.length === 0 || names.includes(name));
}

function prepare(systems) {
  if (process.arch !== 'x64' || !SystemPackages.find('apt-get'))
    throw Failure.because('the downloads are built on Debian, on a 64-bit PC.');
  if (!SystemPackages.find('micromamba'))
    throw Failure.because(
      'micromamba is needed, to fetch Node from conda-forge. Put it on the PATH.',
    );
  if (systems.includes(linux) && process.getuid() !== 0)
    throw Failure.because('the Linux download is built in a chroot, so run this as root.');
  const tools = systems
    .flatMap((system) => Object.entries(system.tools))
    .map(([program, name]) => ({ name, isPresent: () => SystemPackages.find(program) }));
  new SystemPackages().ensure('to build the downloads', tools);
}

/** Covers every download in the folder, so that building one system keeps the other's lines. */
function writeChecksums() {
  const names = fs.readdirSync(release).filter((name) => name.startsWith('arcade'));
  const lines = names.sort().map((name) => {
    const bytes = fs.readFileSync(join(release, name));
    console.log(`release/${name}: ${(bytes.length / 1e6).toFixed(1)} MB`);
    if (bytes.length > MAX_BYTES) throw Failure.because(`${name} is over ${MAX_BYTES / 1e6} MB.`);
    return `${sha256(bytes)}  ${name}\n`;
  });
  write(join(release, 'SHA256SUMS'), lines.join(''));
}

try {
  const names = process.argv.slice(2);
  const systems = chosen(names);
  if (systems.length > 0) prepare(systems);
  // What is packed must be readable by every user, whatever the builder's own habit.
  process.umask(0o022);
  fs.mkdirSync(release, { recursive: true });
  remove(join(release, 'SHA256SUMS'));
  if (names.length === 0 || names.includes('web'))
    write(join(release, 'arcade.html'), await pageText());
  for (const system of systems) {
    await withScratch(async (scratch) => {
      const top = join(scratch, system.folder);
      await fillDownload(top, system);
      await system.addLauncher(top);
      progress(`packing the downloads for ${system.name}`);
      system.pack(scratch, join(release, `arcade-${system.name}-x64`));
    });
  }
  writeChecksums();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`arcade: ${error.message}`);
  process.exitCode = error.isBadInput ? 2 : 1;
}
