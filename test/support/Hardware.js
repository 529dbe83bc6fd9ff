import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN } from './cli.js';
import { compileLibrary } from './compileLibrary.js';
import { waitFor } from './Desktop.js';
import { temporaryFolder } from './temporary.js';

let library;

/** A running game and the devices that shim.c pretends it has. It needs no help from the desktop. */
export class Hardware {
  folder = temporaryFolder();
  sent = 0;

  constructor(scale) {
    this.scale = scale;
  }

  /** Starts the game on a Desktop or a Weston, and waits for its first frame. */
  static async open(desktop, args, { env, node = [], script = BIN } = {}) {
    const hardware = new Hardware(desktop.scale);
    const { folder } = hardware;
    for (const name of ['commands', 'done']) writeFileSync(join(folder, name), '');
    hardware.game = desktop.spawn(process.execPath, [...node, script, ...args], {
      LD_PRELOAD: (library ??= compileLibrary('shim.c', 'sdl2')),
      ARCADE_SHIM: folder,
      ...env,
    });
    await hardware.send('point 0 0');
    return hardware;
  }

  /** Sends commands, which shim.c lists, and waits until they have been carried out. */
  async send(...commands) {
    const { game, folder } = this;
    appendFileSync(join(folder, 'commands'), `${commands.join('\n')}\n`);
    this.sent += commands.length;
    await waitFor(
      commands.join(', '),
      () => {
        if (statSync(join(folder, 'done')).size === this.sent) return true;
        const end = game.exitCode ?? game.signalCode;
        if (end !== null) throw new Error(`the game ended with ${end}: ${game.errors}`);
        return false;
      },
      60,
    );
  }

  /** Taps keys, by SDL's names for them. */
  keys(...names) {
    return this.send(...names.flatMap((name) => [`key-down ${name}`, `key-up ${name}`]));
  }

  /** The next frame as SDL presents it. Its size is in pixels; `at` takes the window's units. */
  async picture() {
    await this.send('picture');
    const bytes = readFileSync(join(this.folder, 'picture'));
    const [width, height] = [bytes.readUInt32LE(0), bytes.readUInt32LE(4)];
    const value = (x, y) => bytes.readUInt32LE(8 + 4 * this.scale * (y * width + x)) & 0xffffff;
    return { width, height, at: (x, y) => value(x, y).toString(16).padStart(6, '0') };
  }

  /** Waits for a frame that passes `check`. */
  shows(what, check) {
    return waitFor(what, async () => check(await this.picture()));
  }
}
