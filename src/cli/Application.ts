import { GameLoop } from '../loop/GameLoop.ts';
import { SystemClock } from '../loop/SystemClock.ts';
import { Failure } from '../model/Failure.ts';
import { printable } from '../model/text.ts';
import { TICKS_PER_SECOND } from '../model/time.ts';
import { type NetworkOptions, UdpNetwork } from '../net/UdpNetwork.ts';
import { Director } from '../scenes/director/Director.ts';
import type { GameFrontend } from '../scenes/GameFrontend.ts';
import { firstScene, type StartRequest } from '../scenes/StartRequest.ts';
import { NodeDisk } from '../storage/node/NodeDisk.ts';
import { Storage, type StorageOptions } from '../storage/Storage.ts';
import { GarbageCollector } from '../view/render/GarbageCollector.ts';
import { Renderer } from '../view/render/Renderer.ts';
import { SdlCalls } from '../view/sdl/SdlCalls.ts';
import type { SdlLibrary } from '../view/sdl/SdlLoader.ts';
import { SdlSpeaker } from '../view/sdl/SdlSpeaker.ts';
import { SdlWindow } from '../view/sdl/SdlWindow.ts';
import { Mixer } from '../view/sound/Mixer.ts';
import { Notices } from '../view/widgets/Notices.ts';
import { crashReport } from './crashReport.ts';

/** Wires the window, the speaker, the files, the screens and the loop together, and runs them. */
export class Application {
  private static readonly SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  /** So that a kill keeps the window's place, and a drag does not write it in every frame. */
  private static readonly STORE_PLACE_EVERY_MS = 1000;

  private readonly clock = new SystemClock();
  private readonly window: SdlWindow;
  private readonly speaker: SdlSpeaker;
  private readonly storage: Storage;
  private readonly director: Director;
  private crash: { readonly error: unknown } | undefined;

  constructor(
    sdl: SdlLibrary,
    private readonly games: readonly GameFrontend[],
    private readonly settings: Pick<StorageOptions, 'overrides' | 'recordTo'> & {
      seed: number;
      network: NetworkOptions;
    },
  ) {
    const notices = new Notices();
    const now = (): Date => new Date();
    this.storage = new Storage(
      games.map(({ rules }) => rules),
      {
        ...settings,
        disk: NodeDisk.ofUser(),
        now,
        notify: (message) => {
          notices.add(message);
          console.error(`arcade: ${printable(message)}`);
        },
      },
    );
    this.window = new SdlWindow(sdl, this.clock, {
      ...this.storage.settings.current,
      place: this.storage.windowPlace.read(),
    });
    this.speaker = new SdlSpeaker(sdl, this.clock, SdlCalls.open(sdl.addon));
    this.director = new Director(
      {
        display: this.window,
        renderer: new Renderer(this.window, GarbageCollector.forProcess()),
        mixer: new Mixer(this.speaker),
        storage: this.storage,
        network: new UdpNetwork(() => this.clock.now(), settings.network),
        notices,
        clock: this.clock,
        now,
        seed: settings.seed,
      },
      games,
    );
  }

  /** Runs until the player leaves. However it ends, the game is saved and the window closed. */
  async run(request: StartRequest): Promise<void> {
    for (const signal of Application.SIGNALS) process.on(signal, () => this.stop());
    process.on('uncaughtException', (error) => this.stop({ error }));
    const watch = setInterval(() => this.storePlace(), Application.STORE_PLACE_EVERY_MS);
    try {
      this.director.scenes.push(firstScene(this.director.context, this.games, request));
      await new GameLoop(this.clock, this.window, this.director, TICKS_PER_SECOND).run();
    } catch (error) {
      this.stop({ error });
    }
    // Files come first: a fault in native code while closing would end the process on the spot.
    try {
      clearInterval(watch);
      this.storePlace();
      await this.storage.flush();
    } finally {
      this.speaker.close();
      this.window.close();
    }
    if (!this.crash) return;
    const { error } = this.crash;
    throw error instanceof Failure
      ? error
      : Failure.because(crashReport(error, this.director.scenes.seed ?? this.settings.seed), error);
  }

  private storePlace(): void {
    const place = this.window.takeNewPlace();
    if (place) this.storage.windowPlace.write(place);
  }

  private stop(crash?: { readonly error: unknown }): void {
    this.crash ??= crash;
    try {
      this.director.scenes.quit();
    } catch (error) {
      this.crash ??= { error };
    }
  }
}
