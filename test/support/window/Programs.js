import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { environment } from '../cli.js';

/** The programs of a private desktop, its servers first. None outlives the tests. */
export class Programs {
  children = [];
  /** What tells a program where the desktop is. */
  env = {};

  constructor() {
    process.on('exit', () => this.stop());
  }

  spawn(command, args, env = {}, options = {}) {
    const fullEnv = environment({ ...this.env, ...env });
    const child = spawn(command, args, { env: fullEnv, ...options });
    Object.assign(child, {
      output: '',
      errors: '',
      data: fullEnv.ARCADE_DATA_DIR,
      ended: once(child, 'close'),
    });
    child.stdout.on('data', (text) => (child.output += text));
    child.stderr.on('data', (text) => (child.errors += text));
    this.children.push(child);
    return child;
  }

  async endAllBut(servers) {
    const programs = this.children.splice(servers);
    for (const child of programs) child.kill('SIGKILL');
    await Promise.all(programs.map(({ ended }) => ended));
  }

  stop() {
    for (const child of this.children.splice(0).reverse()) child.kill();
  }
}
