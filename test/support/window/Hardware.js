import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN } from '../cli.js';
import { compileLibrary } from './compileLibrary.js';
import { temporaryFolder } from '../temporary.js';
import { waitFor } from '../waitFor.js';

let library;

/** A running game and the devices that shim.c pretends it has. It needs no help from the desktop. */
export class Hardware {
  folder = temporaryFolder();
  sent = 0;

  constructor(scale) {
    this.scale = scale;
    for (const name of ['commands', 'done']) writeFileSync(join(this.folder, name), '');
  }

  /** The variables that put the shim into a program. */
  get env() {
    return { LD_PRELOAD: (library ??= compileLibrary('shim.c', 'sdl2')), ARCADE_SHIM: this.folder };
  }

  /** Starts the game on a Desktop or a Weston, and waits for its first frame. `within` is a command that runs it. */
  static async open(desktop, args, { env, node = [], script = BIN, within = [] } = {}) {
    const hardware = new Hardware(desktop.scale);
    const [command, ...rest] = [...within, process.execPath, ...node, script, ...args];
    hardware.game = desktop.spawn(command, rest, {
      ...hardware.env,
      ...env,
    });
    await hardware.send('point 0 0');
    return hardware;
  }

  /** Like `open`, but on a Desktop, and it also waits for the focus, which pads and real keys need. */
  static async focused(desktop, args, env) {
    const hardware = new Hardware(desktop.scale);
    hardware.game = await desktop.open(args, { env: { ...hardware.env, ...env } });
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

  /** Plugs in a pad, and lets the game open it. */
  async plug(canRumble = true) {
    await this.send(`pad-add ${Number(!canRumble)}`);
    await this.picture();
  }

  /** Taps the first pad's buttons, by SDL's names for them: "a", "dpup". */
  pad(...names) {
    return this.send(...names.flatMap((name) => [`pad 0 ${name} 1`, `pad 0 ${name} 0`]));
  }

  /** The next frame as SDL presents it. Its size is in pixels; `at` takes the window's units. */
  async picture() {
    await this.send('picture');
    const bytes = readFileSync(join(this.folder, 'picture'));
    const [width, height] = [bytes.readUInt32LE(0), bytes.readUInt32LE(4)];
    const value = (x, y) => bytes.readUInt32LE(8 + 4 * this.scale * (y * width + x)) & 0xffffff;
    return { width, height, value, at: (x, y) => value(x, y).toString(16).padStart(6, '0') };
  }

  /** Waits for a frame that passes `check`. */
  shows(what, check) {
    return waitFor(what, async () => check(await this.picture()));
  }
}
