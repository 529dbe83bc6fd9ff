import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as SdlModule from '@kmamal/sdl';
import envPaths from 'env-paths';
import { Failure } from '../../../model/Failure.ts';
import { EventGuard, type Addon } from './EventGuard.ts';
import { loadFailure } from './loadFailure.ts';

/** The binding, and the path of its native addon. */
export type SdlLibrary = typeof SdlModule & { readonly addon: string };

/**
 * The one place that loads SDL. It takes npm's copy if that has an addon, and otherwise a copy in
 * the user's cache folder, which it makes on first use: an addon inside node_modules would not
 * survive `npm ci`, and the install folder may be read-only.
 */
export class SdlLoader {
  /** Pinned, because SdlWindow and EventGuard lean on how this version polls. */
  static readonly VERSION = '0.11.13';
  private static readonly PACKAGE = '@kmamal/sdl';
  /** SDL reads its hints from the environment, where the player's own values win. */
  private static readonly HINTS = {
    // Signals are handled by the game, and a click that focuses the window still counts.
    SDL_NO_SIGNAL_HANDLERS: '1',
    SDL_MOUSE_FOCUS_CLICKTHROUGH: '1',
    SDL_VIDEO_ALLOW_SCREENSAVER: '1',
    SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: '0',
    SDL_VIDEO_X11_WMCLASS: 'arcade',
    SDL_VIDEO_WAYLAND_WMCLASS: 'arcade',
    // Without this, Windows stretches the picture on a scaled display.
    SDL_WINDOWS_DPI_SCALING: '1',
  };

  /** An addon compiled for a later Node-API than the running one is a segfault to load. */
  private readonly cache = join(
    envPaths('arcade', { suffix: '' }).cache,
    `sdl-${SdlLoader.VERSION}-${process.platform}-${process.arch}-napi${String(process.versions.napi)}`,
  );

  /** The path of a copy of the package whose addon loads, set up now if there is none. */
  async locate(): Promise<string> {
    const cached = join(
      this.cache,
      'node_modules',
      SdlLoader.PACKAGE,
      'src',
      'javascript',
      'index.js',
    );
    const installed = this.installedCopy();
    if (installed) return installed;
    try {
      this.loadAddon(cached);
    } catch {
      const { AddonBuilder } = await import('./AddonBuilder.ts');
      new AddonBuilder(SdlLoader.VERSION, this.cache).build();
    }
    return cached;
  }

  async load(): Promise<SdlLibrary> {
    const entry = await this.locate();
    for (const [name, value] of Object.entries(SdlLoader.HINTS)) process.env[name] ??= value;
    new EventGuard(this.loadAddon(entry)).install();
    const sdl = this.start(entry);
    const driver = sdl?.info.drivers.video.current;
    const isUnseen = ['offscreen', 'dummy', 'evdev'].includes(driver ?? '');
    if (!sdl || !driver || (isUnseen && process.env.SDL_VIDEODRIVER !== driver)) {
      throw Failure.because(
        'no display was found, so no window can open.\nRun it on a desktop, or set DISPLAY or WAYLAND_DISPLAY.',
      );
    }
    return { ...sdl, addon: this.addonOf(entry) };
  }

  private start(entry: string): typeof SdlModule | undefined {
    const attempt = (): typeof SdlModule | undefined => {
      try {
        return createRequire(entry)(entry) as typeof SdlModule;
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

  /** Nothing says which Node built npm's copy, so that is first tried in a process of its own. */
  private installedCopy(): string | undefined {
    try {
      const entry = createRequire(import.meta.url).resolve(SdlLoader.PACKAGE);
      return loadFailure(this.addonOf(entry)) ? undefined : entry;
    } catch {
      return undefined;
    }
  }

  private loadAddon(entry: string): Addon {
    return createRequire(entry)(this.addonOf(entry)) as Addon;
  }

  private addonOf(entry: string): string {
    return join(dirname(entry), '..', '..', 'dist', 'sdl.node');
  }
}
