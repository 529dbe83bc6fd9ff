import type { StartRequest } from '../scenes/StartRequest.ts';
import { ReplayRecorder } from '../storage/ReplayRecorder.ts';
import type { Flags } from './Flags.ts';
import type { WindowSettings } from './WindowSettings.ts';

/** Checks the last of the flags, and only then loads SDL and the canvas and shows the window. */
export async function openWindow(flags: Flags, opening: StartRequest): Promise<void> {
  const settings: WindowSettings = {
    overrides: {
      ...(flags.has('resizable') && { resizable: flags.isOn('resizable') }),
      ...(flags.has('fullscreen') && { fullscreen: flags.isOn('fullscreen') }),
      ...(flags.has('mute') && { sound: !flags.isOn('mute') }),
    },
    seed: flags.seed(),
    record: flags.path('record'),
  };
  if (settings.record !== undefined) ReplayRecorder.check(settings.record);

  const { SdlLoader } = await import('../view/sdl/setup/SdlLoader.ts');
  const sdl = await new SdlLoader().load();
  // The game has its own fonts. The canvas reads this when it is first imported.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const { Application } = await import('./Application.ts');
  await new Application(sdl, settings).run(opening);
}
