// What is particular to the Windows downloads.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PROJECT } from '../gameFolder.js';
import { drawIcon } from '../icon.js';
import { copy, remove, run, withScratch } from '../steps.js';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const mingw = (tool) => `x86_64-w64-mingw32-${tool}`;

function drawIconFile(folder) {
  const [largest, ...others] = [256, 64, 48, 32, 24, 16].map((size) =>
    drawIcon(join(folder, `${size}.png`), size),
  );
  run(['icotool', '--create', '--output=arcade.ico', `--raw=${largest}`, ...others], {
    cwd: folder,
  });
  return join(folder, 'arcade.ico');
}

export const windows = {
  name: 'windows',
  os: 'win32',
  condaPlatform: 'win-64',
  folder: 'Arcade',
  canvas: '@napi-rs/canvas-win32-x64-msvc',
  packages: {
    '@napi-rs/canvas-win32-x64-msvc': /\.(node|dat)$/,
    '@koromix/koffi-win32-x64': /\.(node|js)$/,
  },
  tools: {
    [mingw('g++-posix')]: 'g++-mingw-w64-x86-64-posix',
    cmake: 'cmake',
    ninja: 'ninja-build',
    icotool: 'icoutils',
    makensis: 'nsis',
    zip: 'zip',
  },

  withCompiler: (use) => withScratch((cwd) => use(cwd, (command) => run(command, { cwd }))),

  copyNode: (node, game) => copy(join(node, 'nodejs/node.exe'), join(game, 'node.exe')),

  licences: () => ({
    'mingw-w64-runtime': '/usr/share/doc/mingw-w64-common/copyright',
    'gcc-runtime': '/usr/share/doc/gcc-mingw-w64-base/copyright',
    'nsis-installer': '/usr/share/doc/nsis/copyright',
  }),

  gccSource() {
    const source = run([
      'dpkg-query',
      '--show',
      '--showformat=${Built-Using}',
      'g++-mingw-w64-x86-64-posix',
    ]);
    return `Arcade's launchers and SDL's addon are linked with the runtime of Debian's GCC for mingw-w64.
Its source is Debian's package ${source}, which https://snapshot.debian.org/ keeps.
`;
  },

  /** A console looks for Arcade.com before Arcade.exe, so `arcade deal maze` gets the console's launcher. */
  addLauncher: (top) =>
    windows.withCompiler((work, compile) => {
      drawIconFile(work);
      copy(here('launcher.manifest'), join(work, 'launcher.manifest'));
      const version = [`-DVERSION=${PROJECT.version}`, `-DPARTS=${PROJECT.version.split('.')},0`];
      compile([mingw('windres'), ...version, here('launcher.rc'), 'resources.o']);
      const gcc = [mingw('gcc-posix'), ...'-Os -s -Wall -Werror -municode -static'.split(' ')];
      const sources = [here('launcher.c'), 'resources.o', '-lshlwapi', '-lshell32'];
      compile([...gcc, ...sources, '-mwindows', '-DHAS_CONSOLE=0', '-o', join(top, 'Arcade.exe')]);
      compile([...gcc, ...sources, '-DHAS_CONSOLE=1', '-o', join(top, 'Arcade.com')]);
    }),

  pack(scratch, name) {
    // zip adds to an archive that is there already.
    remove(`${name}.zip`);
    run(['zip', '-qrX', `${name}.zip`, windows.folder], { cwd: scratch });
    const defines = Object.entries({
      VERSION: PROJECT.version,
      FILES: join(scratch, windows.folder),
      ICON: drawIconFile(scratch),
      OUTPUT: `${name}-setup.exe`,
    }).map(([key, value]) => `-D${key}=${value}`);
    run(['makensis', '-WX', ...defines, here('installer.nsi')]);
  },
};
