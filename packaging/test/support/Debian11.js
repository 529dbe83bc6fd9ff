import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from '../../../test/support/cli.js';
import { temporaryFolder } from '../../../test/support/temporary.js';
import { debian11 } from '../../inputs.js';
import { run } from '../../steps.js';
import { ODD_NAME, released } from './release.js';

const NOBODY = '65534';

/** A fresh, minimal Debian 11 with the archive unpacked in a folder that its player cannot write to. */
export class Debian11 {
  root = temporaryFolder();
  folder = `/opt/${ODD_NAME}/arcade`;
  arcade = `${this.folder}/arcade`;
  env = {
    HOME: '/home/player',
    PATH: '/usr/bin:/bin',
    SDL_AUDIODRIVER: 'dummy',
    ARCADE_BOOTSTRAP: environment().ARCADE_BOOTSTRAP,
  };

  static async start(packages = []) {
    const system = new Debian11();
    const base = await debian11('playing', ['libx11-6', 'libxext6', ...packages]);
    run(['cp', '-a', `${base}/.`, system.root]);
    chmodSync(system.root, 0o755);
    for (const path of [`/opt/${ODD_NAME}`, '/home/player']) mkdirSync(system.outside(path));
    run(['chown', NOBODY, system.outside('/home/player')]);
    run(['tar', '-xf', released('linux-x64.tar.xz'), '-C', system.outside(`/opt/${ODD_NAME}`)]);
    return system;
  }

  /** The path by which the tests reach a file of this system. */
  outside(path) {
    return join(this.root, path);
  }

  /** The command that runs a program here, with nothing of the tests' environment but `env`. */
  command(program, env = {}, user = NOBODY) {
    const enter = ['--mount-proc', `--root=${this.root}`, '--wd=/tmp', '-S', user, '-G', user];
    const settings = Object.entries({ ...this.env, ...env }).map((pair) => pair.join('='));
    return ['unshare', ...enter, 'env', '-i', ...settings, program];
  }

  asRoot(program, ...args) {
    return run([...this.command(program, { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' }, '0'), ...args]);
  }

  run(args, { input, env, program = this.arcade } = {}) {
    const [command, ...rest] = this.command(program, env);
    return spawnSync(command, [...rest, ...args], { input, encoding: 'utf8', timeout: 60_000 });
  }

  open(desktop, args, program = this.arcade) {
    return desktop.open(args, { command: this.command(program, desktop.env) });
  }

  /** Starts the game without waiting for its window. */
  spawn(desktop, args, env = desktop.env) {
    const [command, ...rest] = this.command(this.arcade, env);
    return desktop.spawn(command, [...rest, ...args]);
  }
}
