import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN } from '../cli.js';
import { Programs } from './Programs.js';
import { temporaryFolder } from '../temporary.js';
import { ensureWindowTools } from './tools.js';
import { waitFor } from '../waitFor.js';

/** A private X server with a window manager, and the programs started on it. */
export class Desktop extends Programs {
  scale = 1;

  /** `panel` is the height kept free at the bottom, as for a task bar. */
  static async start(width = 1920, height = 1080, panel = 0) {
    await ensureWindowTools();
    const desktop = new Desktop();
    desktop.folder = temporaryFolder();
    const server = desktop.spawn('Xvfb', [
      '-displayfd',
      '1',
      '-screen',
      '0',
      `${width}x${height}x24`,
      '-fbdir',
      desktop.folder,
      '-nolisten',
      'tcp',
      '-noreset',
      '-nocursor',
    ]);
    desktop.display = `:${(await waitFor('Xvfb', () => server.output)).trim()}`;
    desktop.env = { DISPLAY: desktop.display };
    const config = join(desktop.folder, 'rc.xml');
    writeFileSync(
      config,
      `<openbox_config xmlns="http://openbox.org/3.4/rc"><margins><bottom>${panel}</bottom></margins></openbox_config>`,
    );
    const options = ['--sm-disable', ...(panel ? ['--config-file', config] : [])];
    desktop.spawn('openbox', options, { XDG_CONFIG_HOME: desktop.folder });
    await waitFor('the window manager', () =>
      desktop.run('xprop', '-root', '_NET_SUPPORTING_WM_CHECK').includes('window id'),
    );
    return desktop;
  }

  run(command, ...args) {
    return execFileSync(command, args.map(String), {
      env: { ...process.env, DISPLAY: this.display },
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 30_000,
    }).trim();
  }

  xdotool(...args) {
    return this.run('xdotool', ...args);
  }

  /** Starts the game, and waits until its window has the focus and a picture. */
  async open(args, { env, node = [], command = [process.execPath, ...node, BIN], options } = {}) {
    this.xdotool('mousemove', 0, 0);
    const game = this.spawn(command[0], [...command.slice(1), ...args], env, options);
    await this.activeWindow(game);
    await this.isDrawn();
    return game;
  }

  /** Waits until a window of the game has the focus. From then on that is the one to look at. */
  async activeWindow(game) {
    this.window = await waitFor(
      'the window',
      () => {
        if (game.exitCode !== null)
          throw new Error(`the game ended with ${game.exitCode}: ${game.errors}`);
        const id = /0x[1-9a-f]\w+/.exec(this.run('xprop', '-root', '_NET_ACTIVE_WINDOW'))?.[0];
        return id && this.titleOf(id).endsWith('Arcade') && id;
      },
      180,
    );
  }

  titleOf(id = this.window) {
    try {
      return this.xdotool('getwindowname', id);
    } catch {
      return '';
    }
  }

  keys(...keys) {
    this.xdotool('key', '--delay', 30, ...keys);
  }

  /** The inside of the window, on the screen. */
  geometry() {
    const info = this.run('xwininfo', '-id', this.window);
    const read = (name) => Number(new RegExp(`${name}: +(-?\\d+)`).exec(info)[1]);
    return {
      left: read('Absolute upper-left X'),
      top: read('Absolute upper-left Y'),
      width: read('Width'),
      height: read('Height'),
    };
  }

  click({ x, y }) {
    const { left, top } = this.geometry();
    this.xdotool('mousemove', Math.round(left + x), Math.round(top + y), 'click', 1);
  }

  /** The window's pixels as the X server shows them. `at` gives a colour as "rrggbb". */
  picture(area = this.geometry()) {
    // Only the area's rows are read, since a benchmark that watches must leave the cores to the game.
    const dump = openSync(join(this.folder, 'Xvfb_screen0'));
    const read = (position, length) => {
      const bytes = Buffer.alloc(length);
      readSync(dump, bytes, 0, length, position);
      return bytes;
    };
    const header = read(0, 80);
    const start = header.readUInt32BE(0) + 12 * header.readUInt32BE(76);
    const stride = header.readUInt32BE(48);
    const rows = read(start + area.top * stride, area.height * stride);
    closeSync(dump);
    const value = (x, y) => rows.readUInt32LE(y * stride + 4 * (area.left + x)) & 0xffffff;
    return { ...area, rows, value, at: (x, y) => value(x, y).toString(16).padStart(6, '0') };
  }

  /** Waits until a point of the window has a colour. */
  sees(x, y, colour, seconds) {
    return waitFor(`#${colour} at ${x}, ${y}`, () => this.picture().at(x, y) === colour, seconds);
  }

  /** Waits until the window shows a frame of the game. */
  isDrawn() {
    return waitFor('a frame of the game', () => {
      const picture = this.picture();
      return picture.at(picture.width >> 1, 2) === '0b0f18';
    });
  }

  /** Waits until the picture has stopped changing. */
  isStill() {
    let [last, looks] = [Buffer.alloc(0), 0];
    return waitFor('a still picture', () => {
      const { rows } = this.picture();
      [last, looks] = [rows, rows.equals(last) ? looks + 1 : 0];
      return looks === 10;
    });
  }

  /** Ends every program but the server and the window manager. */
  async clear() {
    await this.endAllBut(2);
    await waitFor(
      'the windows to go',
      () => !/0x[1-9a-f]/.test(this.run('xprop', '-root', '_NET_CLIENT_LIST')),
    );
  }
}
