import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compileLibrary } from './compileLibrary.js';
import { Programs } from './Programs.js';
import { temporaryFolder } from '../temporary.js';
import { ensureWindowTools } from './tools.js';
import { waitFor } from '../waitFor.js';

/** A private Wayland compositor, 1920x1080 at scale 2. Input comes through Hardware. */
export class Weston extends Programs {
  scale = 2;

  static async start() {
    await ensureWindowTools();
    const weston = new Weston();
    const folder = temporaryFolder();
    const server = weston.spawn(
      'weston',
      [
        '--backend=headless-backend.so',
        '--socket=wayland',
        '--no-config',
        `--modules=${compileLibrary('seat.c')}`,
        '--idle-time=0',
        '--width=1920',
        '--height=1080',
        `--scale=${weston.scale}`,
      ],
      { XDG_RUNTIME_DIR: folder },
    );
    await waitFor('weston', () => {
      if (server.exitCode !== null) throw new Error(`weston ended: ${server.errors}`);
      return existsSync(join(folder, 'wayland'));
    });
    weston.env = {
      XDG_RUNTIME_DIR: folder,
      WAYLAND_DISPLAY: 'wayland',
      SDL_VIDEODRIVER: 'wayland',
    };
    return weston;
  }

  /** Ends every program but the compositor. */
  clear() {
    return this.endAllBut(1);
  }
}
