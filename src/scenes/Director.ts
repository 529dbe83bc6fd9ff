import { Devices } from '../input/Devices.ts';
import { DoubleClickGuard } from '../input/DoubleClickGuard.ts';
import type { Action, Input, PlayerNumber, WindowInput } from '../input/Input.ts';
import type { KeyBindings } from '../input/KeyBindings.ts';
import type { CustomKeys } from '../input/KeyMap.ts';
import { Typing } from '../input/Typing.ts';
import type { Clock } from '../loop/Clock.ts';
import type { Simulation } from '../loop/GameLoop.ts';
import type { Job } from '../model/Job.ts';
import { Random } from '../model/Random.ts';
import { ticksIn } from '../model/time.ts';
import type { Network } from '../net/Network.ts';
import type { Storage } from '../storage/Storage.ts';
import type { Display } from '../view/Display.ts';
import type { Renderer } from '../view/render/Renderer.ts';
import type { Mixer } from '../view/sound/Mixer.ts';
import type { SoundName } from '../view/sound/sounds.ts';
import type { Notices } from '../view/widgets/Notices.ts';
import { Clipboard } from './Clipboard.ts';
import type { SceneContext, Screen } from './SceneContext.ts';
import type { GameFrontend } from './GameFrontend.ts';
import { Importer } from './Importer.ts';
import { JobRunner } from './JobRunner.ts';
import { HelpScene } from './menus/HelpScene.ts';
import { SceneDrawer } from './SceneDrawer.ts';
import { ScreenStack } from './SceneStack.ts';
import { WindowState } from './GameWindow.ts';

export interface Services {
  readonly games: readonly GameFrontend[];
  readonly display: Display;
  readonly renderer: Renderer;
  readonly mixer: Mixer;
  readonly storage: Storage;
  readonly network: Network;
  readonly notices: Notices;
  readonly clock: Pick<Clock, 'now'>;
  readonly now: () => Date;
  readonly seed: number;
}

/**
 * Stands between the loop and the screens. It keeps the stack of screens, hands input to the front
 * one, and answers the keys that work everywhere.
 */
export class Director implements Simulation<WindowInput>, SceneContext {
  readonly storage: Storage;
  readonly display: Display;
  readonly clipboard: Clipboard;
  readonly network: Network;
  readonly clock: Services['clock'];
  readonly doubleClicks = new DoubleClickGuard(ticksIn(0.3));
  private readonly devices: Devices;
  private readonly stack = new ScreenStack();
  private readonly jobs: JobRunner;
  private readonly drawer: SceneDrawer;
  private readonly importer: Importer;
  /** Input for the front screen, held back while a job runs. */
  private readonly waiting: Input[] = [];
  private readonly window = new WindowState();
  private nextSeed: number;
  private isClosed = false;

  constructor(private readonly services: Services) {
    ({ storage: this.storage, display: this.display, clock: this.clock } = services);
    this.network = services.network;
    this.clipboard = new Clipboard(services.display, services.notices);
    this.devices = new Devices(this.storage.settings.current.controls);
    this.jobs = new JobRunner(services.clock);
    this.drawer = new SceneDrawer(services.renderer);
    this.importer = new Importer(this, services.games);
    this.nextSeed = services.seed;
  }

  get activity(): Simulation<WindowInput>['activity'] {
    if (this.isClosed) return 'ended';
    if (this.jobs.isBusy || this.stack.backgrounds.some(({ isUrgent }) => isUrgent))
      return 'moving';
    if (this.window.isMinimised) return 'hidden';
    return this.drawer.isWiping || this.front?.isMoving ? 'moving' : 'still';
  }

  get front(): Screen | undefined {
    return this.stack.front;
  }

  get keys(): KeyBindings {
    return this.devices.keys;
  }

  get seedInUse(): number | undefined {
    return this.stack.seed;
  }

  get below(): Screen | undefined {
    return this.stack.below;
  }

  get isMotionReduced(): boolean {
    return this.storage.settings.current.reducedMotion;
  }

  handle(event: WindowInput): void {
    this.devices.handling = this.front ?? {};
    for (const one of this.devices.read(event)) this.take(one);
  }

  tick(): void {
    this.doubleClicks.tick();
    this.drawer.tick();
    for (const repeat of this.devices.tick()) if (!this.jobs.isBusy) this.take(repeat);
    this.deliver();
    if (this.isClosed) return;
    for (const background of this.stack.backgrounds) background.tick();
    if (!this.jobs.isBusy) this.front?.tick();
    if (!this.window.isMinimised) this.services.notices.tick();
    this.display.followsPointerOutside = this.front?.isSteering ?? false;
    this.display.takesText = this.front?.fieldKind === 'text';
  }

  stalled(): void {
    this.handle({ type: 'stall' });
  }

  draw(blend: number): void {
    const { front, keys, isMotionReduced } = this;
    for (const background of this.stack.backgrounds) background.endFrame?.();
    this.services.mixer.flush();
    if (!front || this.window.isMinimised || this.isClosed) return;
    const notice = this.jobs.isSlow ? 'Thinking…' : this.services.notices.current;
    this.drawer.draw(front, blend, { notice, keys, isMotionReduced });
  }

  push(screen: Screen): void {
    this.changeStack(0, screen);
  }

  replace(screen: Screen): void {
    this.changeStack(1, screen);
  }

  back(): void {
    if (this.below) this.changeStack(1);
    else this.quit();
  }

  leaveGame(): void {
    if (this.stack.isFromCommandLine) this.quit();
    else this.back();
  }

  quit(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stack.closeAll();
  }

  notify(message: string): void {
    this.services.notices.flash(message);
  }

  showHelp(): void {
    if (this.front instanceof HelpScene) this.back();
    else if (this.front) this.push(new HelpScene(this, this.front.info));
  }

  toggleSound(): void {
    const { settings } = this.storage;
    settings.change({ sound: !settings.current.sound });
    this.services.mixer.stop();
    this.drawer.invalidate();
  }

  toggleFullscreen(): void {
    const fullscreen = !this.display.isFullscreen;
    this.display.isFullscreen = fullscreen;
    this.storage.settings.change({ fullscreen });
  }

  rebind(controls: CustomKeys): void {
    this.storage.settings.change({ controls });
    this.devices.customise(controls);
  }

  rumble(player?: PlayerNumber): void {
    if (!this.storage.settings.current.rumble) return;
    for (const pad of this.devices.padsOf(player)) this.display.rumble(pad);
  }

  play(name: SoundName): void {
    const { sound, volume } = this.storage.settings.current;
    this.services.mixer.play(name, sound ? volume / 10 : 0);
  }

  run<Result>(job: Job<Result>, then?: (result: Result) => void): void {
    this.jobs.add(job, then);
  }

  takeSeed(): number {
    const seed = this.nextSeed;
    this.nextSeed = Random.seedAfter(seed);
    return seed;
  }

  now(): Date {
    return this.services.now();
  }

  private take(event: WindowInput): void {
    if (this.isClosed) return;
    const { front, keys } = this;
    const inputs = front?.isRebinding ? [event] : new Typing(keys, front?.fieldKind).read(event);
    const asks = (name: Action): boolean =>
      inputs.some((input) => input.type === 'action' && input.action === name);
    if (event.type === 'close' || asks('quit')) this.quit();
    else if (asks('mute')) this.toggleSound();
    else if (asks('fullscreen')) this.toggleFullscreen();
    else if (this.doubleClicks.allows(event)) this.queue(event, inputs);
  }

  private queue(event: WindowInput, inputs: readonly Input[]): void {
    this.window.follow(event);
    if (event.type === 'expose' || event.type === 'restore') this.drawer.invalidate();
    if (event.type === 'pointerMove' && this.waiting.at(-1)?.type === 'pointerMove')
      this.waiting.pop();
    this.waiting.push(...inputs);
    if (!this.jobs.isBusy) this.deliver();
  }

  private deliver(): void {
    while (!this.isClosed) {
      this.jobs.runSlice();
      const input = this.jobs.isBusy ? undefined : this.waiting.shift();
      if (!input) return;
      if (input.type === 'action' && input.action === 'help') this.showHelp();
      else if (input.type === 'drop') this.importer.openFile(input.path);
      else if (input.type === 'dropText') this.importer.openText(input.text, 'the dropped text');
      else this.front?.handle(input);
    }
  }

  private changeStack(closing: number, opening?: Screen): void {
    this.stack.change(closing, opening);
    this.doubleClicks.arm();
    const front = this.front as Screen;
    const { title } = front.info;
    this.display.setTitle(title === 'Arcade' ? title : `${title} - Arcade`);
    front.enter(this.window.pointer);
    this.drawer.invalidate();
  }
}
