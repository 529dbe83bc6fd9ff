import { Failure } from '../model/Failure.ts';
import type { Rules } from '../model/Rules.ts';
import type { GameFrontend } from '../scenes/GameFrontend.ts';
import type { StartRequest } from '../scenes/StartRequest.ts';
import { Download } from '../setup/Download.ts';
import { checkRecordPath } from '../storage/node/userReplays.ts';
import type { SdlLibrary } from '../view/sdl/SdlLoader.ts';
import { Flags } from './Flags.ts';
import { NetworkFlags } from './NetworkFlags.ts';
import type * as ApplicationModule from './Application.ts';

/** Opens the window for any command. SDL and the canvas are loaded only once all flags are checked. */
export class WindowOpener {
  static readonly FLAGS = {
    mute: Flags.toggle('Start with the sound off'),
    resizable: Flags.toggle('Let the window be resized'),
    fullscreen: Flags.toggle('Start in full screen'),
  };
  static readonly PLAY_FLAGS = {
    seed: Flags.SEED,
    record: Flags.text('Write the latest game to this file, as a replay'),
    ...WindowOpener.FLAGS,
  };

  #wasAsked = false;

  constructor(
    private readonly rules: readonly Rules[],
    private readonly loadGames: () => Promise<readonly GameFrontend[]>,
    private readonly helperNodes: readonly string[],
  ) {}

  /** Whether a command has asked for the window. */
  get wasAsked(): boolean {
    return this.#wasAsked;
  }

  async open(flags: Flags, request: StartRequest): Promise<void> {
    this.#wasAsked = true;
    const overrides = {
      ...(flags.has('resizable') && { resizable: flags.isOn('resizable') }),
      ...(flags.has('fullscreen') && { fullscreen: flags.isOn('fullscreen') }),
      ...(flags.has('mute') && { sound: !flags.isOn('mute') }),
      ...(flags.has('speed') && { speed: flags.whole('speed', 50, 100, '--speed 75') }),
    };
    const [seed, recordTo] = [flags.seed(), flags.path('record')];
    if (recordTo !== undefined) checkRecordPath(recordTo, this.rules);
    const network = new NetworkFlags(flags).options(this.helperNodes);
    if (request.screen === 'host') await NetworkFlags.checkHosting(network, request.hosting);

    const [sdl, { Application }, games] = await this.load();
    await new Application(sdl, games, { overrides, seed, recordTo, network }).run(request);
  }

  private async load(): Promise<[SdlLibrary, typeof ApplicationModule, readonly GameFrontend[]]> {
    try {
      // The canvas reads these when it is first imported. The game has its own fonts, and it needs so
      // little of the canvas's memory that huge pages, or freed ones kept for later, would be most of it.
      process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
      process.env.MIMALLOC_ALLOW_THP ??= '0';
      process.env.MIMALLOC_PURGE_DELAY ??= '0';
      (await import('../view/canvas.ts')).prepareFonts();
      const { SdlLoader } = await import('../view/sdl/SdlLoader.ts');
      const sdl = await new SdlLoader().load();
      (await import('./tuneV8.ts')).tuneV8();
      return [sdl, ...(await Promise.all([import('./Application.ts'), this.loadGames()]))];
    } catch (error) {
      if (error instanceof Failure || !Download.current) throw error;
      throw Failure.because('a part of Arcade is damaged, so extract or install it again.', error);
    }
  }
}
