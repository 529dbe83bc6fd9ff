import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SystemPackages } from '../../../src/setup/SystemPackages.ts';
import { environment } from '../../../test/support/cli.js';
import { temporaryFolder } from '../../../test/support/temporary.js';
import { run } from '../../steps.js';
import { ODD_NAME, released } from './release.js';

const debianPackage = (name) => ({
  name,
  isPresent: () => spawnSync('dpkg', ['-s', name]).status === 0,
});

/** A fresh Windows 10, as Wine gives it, on a private desktop. */
export class Wine {
  constructor(desktop) {
    new SystemPackages().ensure('to play the Windows download', [
      debianPackage('wine64'),
      // It reserves the addresses that Windows fixes. Without it, Linux now and then puts the heap there.
      debianPackage('wine64-preloader'),
      { name: 'wine' },
      { name: 'unzip' },
    ]);
    // This must come before the first temporary folder's own listener, which deletes the prefix.
    process.prependListener('exit', () => this.stop());
    this.desktop = desktop;
    const prefix = temporaryFolder();
    this.env = {
      ...desktop.env,
      WINEPREFIX: prefix,
      HOME: temporaryFolder(),
      // Without these, Wine offers to download Mono and Gecko, and writes menu entries.
      WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe=d',
      // Only errors, so that a failed test says when Wine is the cause.
      WINEDEBUG: '-all,err+all',
      LC_ALL: 'C.UTF-8',
      ARCADE_DATA_DIR: undefined,
    };
    this.drive = join(prefix, 'drive_c');
    this.user = join(this.drive, 'users', userInfo().username);
    this.local = join(this.user, 'AppData/Local');
    this.data = join(this.local, 'arcade/Data');
    this.wine('winecfg', '-v', 'win10');
    const source = fileURLToPath(new URL('bcryptprimitives.c', import.meta.url));
    const library = join(this.drive, 'windows/system32/bcryptprimitives.dll');
    run(['x86_64-w64-mingw32-gcc-posix', '-shared', source, '-o', library]);
  }

  /** The name that Windows programs have for a file of this machine. */
  static path(path) {
    return `Z:${path.replaceAll('/', '\\')}`;
  }

  /** Runs a program to its end, and gives its exit code. */
  wine(...args) {
    return spawnSync('wine', args, { env: environment(this.env), stdio: 'ignore' }).status;
  }

  /** Ends every program of this prefix, and of no other. */
  stop() {
    spawnSync('wineserver', ['--kill'], { env: environment(this.env) });
  }

  /** Extracts the zip, and gives its folder. */
  unzip() {
    const folder = join(temporaryFolder(), ODD_NAME);
    run(['unzip', '-q', released('windows-x64.zip'), '-d', folder]);
    return join(folder, 'Arcade');
  }

  /** Runs a line as a console would, in a folder. */
  console(cwd, line, env = {}) {
    const { args, read } = this.script(line);
    const { status } = spawnSync('wine', args, {
      cwd,
      env: environment({ ...this.env, ...env }),
      stdio: 'ignore',
    });
    return { status, stdout: read('out'), stderr: read('errors') };
  }

  /** Starts such a line without waiting. Gives a function that reads what it has printed so far. */
  startInConsole(cwd, line, env = {}) {
    const { args, read } = this.script(line);
    this.desktop.spawn('wine', args, { ...this.env, ...env }, { cwd });
    return () => read('out');
  }

  /** Node under Wine cannot write to a Unix pipe, so files stand in. */
  script(line) {
    writeFileSync(join(this.drive, 'line.bat'), `@${line}\r\n`);
    writeFileSync(join(this.drive, 'out'), '');
    return {
      args: ['cmd', '/c', 'C:\\line.bat <nul >C:\\out 2>C:\\errors'],
      read: (name) => readFileSync(join(this.drive, name), 'utf8'),
    };
  }

  /** Starts a program as a double click does, and waits for the game's window. */
  open(program, args = [], env = {}) {
    return this.desktop.open(args, { command: ['wine', program], env: { ...this.env, ...env } });
  }
}
