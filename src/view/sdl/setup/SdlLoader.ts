import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as SdlModule from '@kmamal/sdl';
import envPaths from 'env-paths';
import { Failure } from '../../../model/Failure.ts';

export type SdlLibrary = typeof SdlModule;

const PACKAGE = '@kmamal/sdl';

/**
 * The one place that loads SDL. It takes npm's copy if that has an addon, and otherwise a copy in
 * the user's cache folder, which it makes on first use: an addon inside node_modules would not
 * survive `npm ci`, and the install folder may be read-only.
 */
export class SdlLoader {
  /** Pinned, because SdlWindow leans on how this version polls. */
  static readonly VERSION = '0.11.13';

  private readonly cache = join(
    envPaths('arcade', { suffix: '' }).cache,
    `sdl-${SdlLoader.VERSION}-${process.platform}-${process.arch}`,
  );

  /** The path of a copy of the package whose addon loads, set up now if there is none. */
  async locate(): Promise<string> {
    const cached = join(this.cache, 'package.json');
    const ready = this.workingCopy(import.meta.url) ?? this.workingCopy(cached);
    if (ready) return ready;

    const { AddonBuilder } = await import('./AddonBuilder.ts');
    new AddonBuilder(SdlLoader.VERSION, this.cache).build();
    return join(this.cache, 'node_modules', PACKAGE, 'src', 'javascript', 'index.js');
  }

  async load(): Promise<SdlLibrary> {
    const entry = await this.locate();
    // Signals are handled by the game, and a click that focuses the window still counts.
    process.env.SDL_NO_SIGNAL_HANDLERS ??= '1';
    process.env.SDL_MOUSE_FOCUS_CLICKTHROUGH ??= '1';
    const sdl = this.start(entry);
    const driver = sdl?.info.drivers.video.current;
    const isUnseen = ['offscreen', 'dummy', 'evdev'].includes(driver ?? '');
    if (!sdl || !driver || (isUnseen && process.env.SDL_VIDEODRIVER !== driver)) {
      throw Failure.because(
        'no display was found, so no window can open.\nRun it on a desktop, or set DISPLAY or WAYLAND_DISPLAY.',
      );
    }
    return sdl;
  }

  private start(entry: string): SdlLibrary | undefined {
    const attempt = (): SdlLibrary | undefined => {
      try {
        return createRequire(entry)(entry) as SdlLibrary;
      } catch {
        return undefined;
      }
    };
    const sdl = attempt();
    if (sdl) return sdl;
    // An audio driver that cannot start fails the whole import, with a misleading message.
    process.env.SDL_AUDIODRIVER = 'dummy';
    return attempt();
  }

  private workingCopy(from: string): string | undefined {
    try {
      const require = createRequire(from);
      const entry = require.resolve(PACKAGE);
      require(join(dirname(entry), '..', '..', 'dist', 'sdl.node'));
      return entry;
    } catch {
      return undefined;
    }
  }
}
