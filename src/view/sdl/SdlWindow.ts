import type { Sdl } from '@kmamal/sdl';
import { createCanvas } from '@napi-rs/canvas';
import type { WindowInput } from '../../input/Input.ts';
import type { Clock } from '../../loop/Clock.ts';
import type { EventSource, Timed } from '../../loop/GameLoop.ts';
import { Point } from '../../model/Point.ts';
import type { Display } from '../Display.ts';
import type { Frame } from '../Frame.ts';
import { LOGO } from '../icons.ts';
import { Painter } from '../Painter.ts';
import { SCREEN } from '../theme.ts';
import { Viewport } from '../Viewport.ts';
import { SdlKeyboard } from './SdlKeyboard.ts';
import type { SdlLibrary } from './setup/SdlLoader.ts';

export interface WindowOptions {
  readonly resizable: boolean;
  readonly fullscreen: boolean;
}

const FALLBACK_FRAMES_PER_SECOND = 60;
const ICON_SIZE = 64;

/** The native window: it shows frames, and turns SDL's events into ours. */
export class SdlWindow implements Display, EventSource<WindowInput> {
  followsPointerOutside = false;
  private readonly window: Sdl.Video.Window;
  private area: Viewport;
  private events: Timed<WindowInput>[] = [];
  private polledAt = 0;
  /** Kept here because the binding forgets it on a minimise. */
  private fullscreen: boolean;

  constructor(
    private readonly sdl: SdlLibrary,
    private readonly clock: Clock,
    options: WindowOptions,
  ) {
    this.window = sdl.video.createWindow({
      title: 'Arcade',
      width: SCREEN.width,
      height: SCREEN.height,
      resizable: options.resizable,
      fullscreen: options.fullscreen,
      // Frames arrive at the window's pixel size, so nothing needs scaling; see docs/performance.md.
      accelerated: process.env.ARCADE_RENDERER === 'accelerated',
      vsync: false,
    });
    // With this listener the binding polls 880 times a second. Without it, `poll` decides.
    (this.window as unknown as NodeJS.EventEmitter).removeAllListeners('newListener');
    this.fullscreen = options.fullscreen;
    this.area = new Viewport(this.window);
    this.listen();
    this.setIcon();
  }

  get viewport(): Viewport {
    return this.area;
  }

  get framesPerSecond(): number {
    const frequency = (this.window.display as Sdl.Video.Display | undefined)?.frequency ?? 0;
    return frequency >= 24 ? frequency : FALLBACK_FRAMES_PER_SECOND;
  }

  get isFullscreen(): boolean {
    return this.fullscreen;
  }

  set isFullscreen(isOn: boolean) {
    this.fullscreen = isOn;
    this.window.setFullscreen(isOn);
  }

  get isResizable(): boolean {
    return this.window.resizable;
  }

  set isResizable(isOn: boolean) {
    this.window.setResizable(isOn);
  }

  setTitle(title: string): void {
    if (title !== this.window.title) this.window.setTitle(title);
  }

  poll(): readonly Timed<WindowInput>[] {
    // Reading the displays is the binding's only public way to pump events.
    Reflect.get(this.sdl.video, 'displays');
    const { events } = this;
    this.events = [];
    this.polledAt = this.clock.now();
    return events;
  }

  present(frame: Frame): void {
    const { left: x, top: y, width, height } = this.area.picture;
    const bytes = Buffer.from(frame.pixels.buffer);
    this.window.render(frame.width, frame.height, frame.width * 4, 'rgb888', bytes, {
      dstRect: { x, y, width, height },
    });
  }

  close(): void {
    if (!this.window.destroyed) this.window.destroy();
  }

  /** Handlers only queue: one that throws would stop all input for good. */
  private listen(): void {
    const { window, sdl } = this;
    const queue = (event: WindowInput): void => {
      this.events.push({ time: this.polledAt, event });
    };
    const pointer = (
      type: 'pointerMove' | 'pointerDown' | 'pointerUp',
      at: { x: number; y: number; button?: number },
    ): void => {
      const { x, y } = this.area.toPicture(at.x, at.y);
      if (at.button === undefined || at.button === sdl.mouse.BUTTON.LEFT) queue({ type, x, y });
    };

    new SdlKeyboard(sdl).listen(window, queue);
    window.on('mouseMove', (event) => pointer('pointerMove', event));
    window.on('mouseButtonDown', (event) => pointer('pointerDown', event));
    window.on('mouseButtonUp', (event) => pointer('pointerUp', event));
    window.on('leave', () => queue({ type: 'pointerLeave' }));
    for (const type of ['focus', 'blur', 'minimize', 'restore', 'expose'] as const) {
      window.on(type as 'focus', () => queue({ type }));
    }
    // A maximised window comes back from a minimise with no `restore`.
    window.on('maximize', () => queue({ type: 'restore' }));
    window.on('resize', (size) => {
      this.area = new Viewport(size);
      queue({ type: 'expose' });
    });
    window.on('beforeClose', ({ prevent }) => {
      // The game is saved first, and the window closed after.
      prevent();
      queue({ type: 'close' });
    });
  }

  private setIcon(): void {
    const painter = new Painter(createCanvas(ICON_SIZE, ICON_SIZE), 1);
    LOGO.draw(painter, new Point(ICON_SIZE / 2, ICON_SIZE / 2), ICON_SIZE);
    this.window.setIcon(ICON_SIZE, ICON_SIZE, ICON_SIZE * 4, 'rgba32', painter.canvas.data());
  }
}
