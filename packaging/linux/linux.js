// What is particular to the Linux downloads.
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { PROJECT } from '../gameFolder.js';
import { drawIcon } from '../icon.js';
import { debian11 } from '../inputs.js';
import { copy, run, withScratch, write } from '../steps.js';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** SDL loads each of these libraries only if the player has it, but needs their headers to build. */
const BUILD_PACKAGES = `g++ cmake ninja-build pkg-config libx11-dev libxext-dev libxcursor-dev
  libxi-dev libxfixes-dev libxrandr-dev libxss-dev libwayland-dev libxkbcommon-dev libegl-dev
  libgl-dev libgles-dev libasound2-dev libpulse-dev libudev-dev libdbus-1-dev`.split(/\s+/);

/** The libraries that conda-forge's Node links to, by package. */
const NODE_LIBRARIES = {
  nodejs: ['libnode.so.127'],
  icu: ['libicudata.so.78', 'libicui18n.so.78', 'libicuuc.so.78'],
  libgcc: ['libgcc_s.so.1'],
  libstdcxx: ['libstdc++.so.6'],
  libuv: ['libuv.so.1'],
  libzlib: ['libz.so.1'],
  openssl: ['libcrypto.so.3', 'libssl.so.3'],
};

/** The project has no mailbox, and no mail can reach a domain that ends in .invalid. */
const MAINTAINER = `The Arcade project <${process.env.DEBEMAIL || 'arcade@arcade.invalid'}>`;

function changelog() {
  const date = new Date().toUTCString().replace('GMT', '+0000');
  return `arcade (${PROJECT.version}) stable; urgency=medium

  * Arcade ${PROJECT.version}.

 -- ${MAINTAINER}  ${date}
`;
}

function packDeb(scratch, file) {
  const tree = join(scratch, 'deb');
  const place = (path) => join(tree, 'usr', path);
  for (const folder of ['games', 'lib', 'share/doc/arcade'])
    fs.mkdirSync(place(folder), { recursive: true });
  fs.renameSync(join(scratch, linux.folder), place('lib/arcade'));
  fs.symlinkSync('../lib/arcade/arcade', place('games/arcade'));
  fs.symlinkSync('../../../lib/arcade/licences', place('share/doc/arcade/licences'));
  copy(here('copyright'), place('share/doc/arcade/copyright'));
  write(place('share/doc/arcade/changelog.gz'), gzipSync(changelog(), { level: 9 }));
  copy(here('lintian-overrides'), place('share/lintian/overrides/arcade'));
  copy(here('arcade.desktop'), place('share/applications/arcade.desktop'));
  for (const size of [48, 256])
    drawIcon(place(`share/icons/hicolor/${size}x${size}/apps/arcade.png`), size);
  const kilobytes = parseInt(run(['du', '-sk', tree]));
  write(
    join(tree, 'DEBIAN/control'),
    `${fs.readFileSync(here('control'), 'utf8')}Maintainer: ${MAINTAINER}\nVersion: ${PROJECT.version}\nInstalled-Size: ${kilobytes}\n`,
  );
  // Debian 11 cannot read zstd, which is the default of some later systems.
  run(['dpkg-deb', '--root-owner-group', '-Zxz', '-z3', '--build', tree, file]);
}

export const linux = {
  name: 'linux',
  os: 'linux',
  condaPlatform: 'linux-64',
  folder: 'arcade',
  canvas: '@napi-rs/canvas-linux-x64-gnu',
  packages: {
    '@napi-rs/canvas-linux-x64-gnu': /\.node$/,
    '@koromix/koffi-linux-x64': /^(index\.js|linux_x64\/)/,
  },
  tools: { mmdebstrap: 'mmdebstrap', xz: 'xz-utils', strip: 'binutils' },
  compilerInputs: BUILD_PACKAGES,

  /** What is compiled on Debian 11 runs on its glibc, 2.31, and on every later one. */
  async withCompiler(use) {
    const chroot = await debian11('building', BUILD_PACKAGES);
    await withScratch(
      (work) => {
        const enter = ['chroot', chroot, 'env', '-u', 'TMPDIR', '-C', `/tmp/${basename(work)}`];
        use(work, (command) => run([...enter, 'PATH=/usr/bin:/bin', ...command]));
      },
      join(chroot, 'tmp'),
    );
  },

  copyNode(node, game) {
    copy(join(node, 'nodejs/bin/node'), join(game, 'bin/node'));
    for (const [name, libraries] of Object.entries(NODE_LIBRARIES)) {
      for (const library of libraries)
        copy(fs.realpathSync(join(node, name, 'lib', library)), join(game, 'lib', library));
    }
    const large = ['libnode.so.127', 'libstdc++.so.6'];
    run(['strip', '--strip-unneeded', ...large], { cwd: join(game, 'lib') });
    copy(here('snapshot.cjs'), join(game, 'snapshot.cjs'));
    const snapshot = '--snapshot-blob lib/start.blob --build-snapshot snapshot.cjs';
    run(['bin/node', ...snapshot.split(' ')], { cwd: game, env: {} });
  },

  licences: (node) => ({
    icu: join(node, 'icu/info/licenses/LICENSE'),
    libuv: join(node, 'libuv/info/licenses/LICENSE'),
    zlib: join(node, 'libzlib/info/licenses/LICENSE'),
    openssl: join(node, 'openssl/info/licenses/LICENSE.txt'),
    'gcc-runtime': join(node, 'libstdcxx/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION'),
  }),

  gccSource(node) {
    const { version } = JSON.parse(
      fs.readFileSync(join(node, 'libstdcxx/info/index.json'), 'utf8'),
    );
    return `game/lib/libgcc_s.so.1 and game/lib/libstdc++.so.6 are conda-forge's build of GCC ${version}.
Its source is at https://ftp.gnu.org/gnu/gcc/gcc-${version}/
The recipe and patches of that build are at https://github.com/conda-forge/ctng-compilers-feedstock
`;
  },

  addLauncher: (top) =>
    linux.withCompiler((work, compile) => {
      copy(here('launcher.c'), join(work, 'launcher.c'));
      // File managers take a position-independent program for a library, and will not start it.
      compile('gcc -Os -s -Wall -Werror -no-pie launcher.c -ldl -o arcade'.split(' '));
      copy(join(work, 'arcade'), join(top, 'arcade'));
    }),

  pack(scratch, name) {
    // Each file came with its own source's permissions. Only two of them are programs.
    const cwd = join(scratch, linux.folder);
    run(['chmod', '-R', 'a-x,u=rwX,go=rX', '.'], { cwd });
    run(['chmod', '755', 'arcade', 'game/bin/node'], { cwd });
    const options = ['--owner=0', '--group=0', '--sort=name', '--use-compress-program=xz -3 -T0'];
    run(['tar', ...options, '-cf', `${name}.tar.xz`, linux.folder], { cwd: scratch });
    packDeb(scratch, `${name}.deb`);
  },
};
