import { Devices } from '../../input/Devices.ts';
import type { WindowInput } from '../../input/Input.ts';
import type { Simulation } from '../../loop/GameLoop.ts';
import { GameStarter } from '../../session/GameStarter.ts';
import { Notices } from '../../view/widgets/Notices.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { Importer } from '../Importer.ts';
import type { Scene, SceneContext } from '../Scene.ts';
import { Clipboard } from '../services/Clipboard.ts';
import { GameWindow } from '../services/GameWindow.ts';
import { PlayerFeedback } from '../services/PlayerFeedback.ts';
import { InputRouter } from './InputRouter.ts';
import type { Machine } from './Machine.ts';
import { SceneDrawer } from './SceneDrawer.ts';
import { SceneStack } from './SceneStack.ts';

/** What the loop drives. Each tick it passes input on and moves the front scene, and each frame it has that drawn. */
export class Director implements Simulation<WindowInput> {
  readonly scenes = new SceneStack((front) => this.bringForward(front));
  readonly context: SceneContext;

  private readonly input: InputRouter;
  private readonly drawer: SceneDrawer;

  constructor(
    private readonly machine: Machine,
    games: readonly GameFrontend[],
  ) {
    const { storage, display, notices, network, clock, now } = machine;
    const { settings, boards } = storage;
    const devices = new Devices(settings.current.controls);

    this.context = {
      storage,
      starter: new GameStarter(storage, now, machine.seed),
      settings,
      boards,
      devices,
      network,
      clock,
      now,
      scenes: this.scenes,
      request: (job, then) => this.scenes.front?.jobs.start('request', job, then),
      feedback: new PlayerFeedback(settings, devices, machine),
      window: new GameWindow(display, settings),
      clipboard: new Clipboard(display, notices),
    };
    const importer = new Importer(this.context, games);
    this.input = new InputRouter(this.context, this.scenes, importer);
    this.drawer = new SceneDrawer(machine.renderer);
  }

  get activity(): Simulation<WindowInput>['activity'] {
    const { isClosed, backgrounds, front } = this.scenes;
    if (isClosed) return 'ended';
    if (front?.jobs.isBusy === true || backgrounds.some(({ isUrgent }) => isUrgent))
      return 'moving';
    if (this.context.window.isMinimised) return 'hidden';
    return this.drawer.isWiping || front?.isMoving ? 'moving' : 'still';
  }

  handle(event: WindowInput): void {
    if (event.type === 'expose' || event.type === 'restore') this.drawer.invalidate();
    this.context.feedback.noteActivity();
    this.input.handle(event);
  }

  tick(): void {
    const { scenes } = this;
    const { display, notices } = this.machine;
    this.drawer.tick();
    this.input.tick();
    if (scenes.isClosed) return;
    for (const background of scenes.backgrounds) background.tick();
    scenes.front?.tick();
    if (!this.context.window.isMinimised) notices.tick();
    const { isSteering = false, field } = scenes.front?.handling ?? {};
    display.followsPointerOutside = isSteering;
    display.takesText = field === 'text';
    display.offerKeyboardAt?.(scenes.front?.textAreas ?? []);
    if (scenes.front?.background) display.setTitle(scenes.front.windowTitle);
  }

  stalled(): void {
    this.handle({ type: 'stall' });
  }

  draw(blend: number): void {
    const { front, backgrounds, isClosed } = this.scenes;
    const { window, devices, settings, feedback } = this.context;
    for (const background of backgrounds) background.endFrame?.();
    if (front) feedback.playSounds(front.music, window);
    if (!front || window.isMinimised || isClosed) return;
    const notice = front.jobs.isSlow
      ? Notices.working(devices.keys.cap('back'))
      : this.machine.notices.current;
    const isNoticeKept = this.machine.notices.isKept(notice);
    this.drawer.draw(front, blend, {
      notice,
      isNoticeKept,
      keys: devices.keys,
      settings: settings.current,
    });
  }

  work(): void {
    if (!this.scenes.isClosed) this.scenes.front?.jobs.runSlice();
  }

  private bringForward(front: Scene): void {
    this.context.devices.doubleClicks.arm();
    this.machine.display.setTitle(front.windowTitle);
    front.enter(this.context.window.pointer);
    this.drawer.invalidate();
  }
}
