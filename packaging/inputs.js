// Fetches what goes into a download, from the sources that this machine is set up to use.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { npmCommand, root } from '../scripts/lib/project.js';
import { Failure } from '../src/model/Failure.ts';
import { cached, checkHash, copy, progress, remove, run, sha256, write } from './steps.js';

const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path), 'utf8'));

const PINS = readJson(root, 'packaging', 'pins.json');

/** Where a release of Debian goes when its life has ended, and the mirrors drop it. */
const DEBIAN_ARCHIVE = 'http://archive.debian.org/debian';

function debianMirror() {
  const query = ['--format', '$(REPO_URI)', 'Label: Debian', 'Identifier: Packages'];
  const find = () => run(['apt-get', 'indextargets', ...query]).split('\n')[0];
  const mirror = process.env.ARCADE_DEBIAN_MIRROR || find() || (run(['apt-get', 'update']), find());
  if (!mirror) throw Failure.because('apt has no Debian mirror. Set ARCADE_DEBIAN_MIRROR to one.');
  return mirror;
}

/** Calls `fetch` with the mirror, and again with Debian's archive if the mirror lacks what was asked for. */
export function fromMirrorOrArchive(fetch, mirror = debianMirror()) {
  try {
    fetch(mirror);
  } catch (error) {
    if (!/ 404 {2}|does not have a Release file/.test(error.message)) throw error;
    progress(`${mirror} no longer has it, so trying ${DEBIAN_ARCHIVE}`);
    fetch(DEBIAN_ARCHIVE);
  }
}

/** Node and its libraries. */
export const nodePackages = (platform) => condaPackages('Node', platform, PINS.conda[platform]);

/** The release of libsodium that is inside `sodium-native`, which comes without its licence. */
export const sodiumPackage = () => condaPackages('libsodium', 'linux-64', PINS.libsodium);

/** Each package is unpacked in a folder of its name. */
function condaPackages(title, platform, pins) {
  return cached(`${title.toLowerCase()}-${platform}`, pins, (folder) => {
    progress(`fetching ${title} for ${platform}`);
    const prefix = join(folder, 'prefix');
    const options = '--yes --no-deps --override-channels --channel conda-forge'.split(' ');
    const place = ['--prefix', prefix, '--platform', platform];
    run(['micromamba', 'create', ...options, ...place, ...Object.keys(pins)]);
    for (const [spec, pinned] of Object.entries(pins)) {
      // micromamba has checked the download against the hash in this record.
      const record = readJson(prefix, 'conda-meta', `${spec.replaceAll('=', '-')}.json`);
      checkHash(spec, record.sha256, pinned);
      // The prefix lacks the licences, and has this machine's paths written into some files.
      run(['cp', '-a', record.extracted_package_dir, join(folder, record.name)]);
    }
    remove(prefix);
  });
}

/** SDL's source as Debian publishes it, fetched with a private apt state. */
export function sdlSource() {
  const { package: name, suite, file, sha256: pinned } = PINS.sdl;
  return cached('sdl-source', PINS.sdl, (folder) => {
    progress("fetching SDL's source");
    const cwd = join(folder, 'apt');
    // The pinned hash vouches for the file, so this machine need not know that suite's key.
    write(join(cwd, 'sources.list'), `deb-src [trusted=yes] ${debianMirror()} ${suite} main\n`);
    fs.mkdirSync(join(cwd, 'lists/partial'), { recursive: true });
    const apt = Object.entries({
      'Dir::Etc::SourceList': join(cwd, 'sources.list'),
      'Dir::Etc::SourceParts': '/dev/null',
      'Dir::State::Lists': join(cwd, 'lists'),
      'Dir::Cache': cwd,
    }).map(([option, value]) => `-o${option}=${value}`);
    run(['apt-get', ...apt, 'update']);
    run(['apt-get', ...apt, 'source', '--download-only', name], { cwd });
    checkHash(file, sha256(fs.readFileSync(join(cwd, file))), pinned);
    run(['tar', '-xf', join(cwd, file), '--strip-components=1', '--no-same-owner', '-C', folder]);
    remove(cwd);
  });
}

/** A minimal Debian 11 with these packages. The hash of its index pins every one of them. */
export function debian11(name, packages) {
  const { suite, packageIndexSha256: pinned } = PINS.debian;
  return cached(`debian-${name}`, [PINS.debian, packages], (folder) => {
    progress(`setting up Debian 11 for ${name}`);
    const options = ['--variant=apt', '--skip=cleanup/apt/lists', `--include=${packages}`];
    fromMirrorOrArchive((mirror) => {
      remove(folder);
      run(['mmdebstrap', ...options, suite, folder, mirror]);
    });
    const lists = join(folder, 'var/lib/apt/lists');
    const index = fs.readdirSync(lists).find((file) => file.includes('_Packages'));
    const text = run(['/usr/lib/apt/apt-helper', 'cat-file', join(lists, index)]);
    checkHash("Debian 11's package index", sha256(text), pinned);
  });
}

/** The game's npm packages for a system. npm checks each against its hash in the lock file. */
export async function npmPackages(os) {
  const lock = readJson(root, 'package-lock.json');
  const folder = await cached(`npm-${os}`, lock, (cwd) => {
    progress(`fetching the npm packages for ${os}`);
    for (const file of ['package.json', 'package-lock.json'])
      copy(join(root, file), join(cwd, file));
    const options = '--ignore-scripts --omit=dev --include=optional --no-audit --no-fund --cpu=x64';
    run(npmCommand('ci', ...options.split(' '), `--os=${os}`, '--prefix', cwd), { cwd });
  });
  return join(folder, 'node_modules');
}
