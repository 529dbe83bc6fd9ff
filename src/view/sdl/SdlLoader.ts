import { createRequire } from 'node:module';
import type * as SdlModule from '@kmamal/sdl';
import { Failure } from '../../model/Failure.ts';
import { SdlPackage } from '../../setup/SdlPackage.ts';
import { EventGuard, type Addon } from './EventGuard.ts';

/** The binding, and the path of its native addon. */
export type SdlLibrary = typeof SdlModule & { readonly addon: string };

/** The one place that loads SDL. */
export class SdlLoader {
  /** SDL reads its hints from the environment, where the player's own values win. */
  private static readonly HINTS = {
    // Signals are handled by the game, and a click that focuses the window still counts.
    SDL_NO_SIGNAL_HANDLERS: '1',
    SDL_MOUSE_FOCUS_CLICKTHROUGH: '1',
    SDL_VIDEO_ALLOW_SCREENSAVER: '1',
    SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: '0',
    SDL_VIDEO_X11_WMCLASS: 'arcade',
    SDL_VIDEO_WAYLAND_WMCLASS: 'arcade',
    // Without this, the system's mixer lists the game as "node".
    SDL_APP_NAME: 'Arcade',
    // Without this, Windows hides an input method's list of candidates.
    SDL_IME_SHOW_UI: '1',
    // Without this, Windows stretches the picture on a scaled display.
    SDL_WINDOWS_DPI_SCALING: '1',
  };

  async load(): Promise<SdlLibrary> {
    const entry = await new SdlPackage().locate();
    const addon = SdlPackage.addonOf(entry);
    for (const [name, value] of Object.entries(SdlLoader.HINTS)) process.env[name] ??= value;
    new EventGuard(createRequire(entry)(addon) as Addon).install();
    const sdl = this.start(entry);
    const driver = sdl?.info.drivers.video.current;
    const isUnseen = ['offscreen', 'dummy', 'evdev'].includes(driver ?? '');
    if (!sdl || !driver || (isUnseen && process.env.SDL_VIDEODRIVER !== driver)) {
      throw Failure.because(
        'no display was found, so no window can open.\nRun it on a desktop, or set DISPLAY or WAYLAND_DISPLAY.',
      );
    }
    return { ...sdl, addon };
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
}
