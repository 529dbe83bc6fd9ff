import { EventEmitter } from 'node:events';
import type { Sdl } from '@kmamal/sdl';
import type { WindowInput } from '../../input/Input.ts';
import type { Clock } from '../../loop/Clock.ts';
import { EventQueue } from '../../loop/EventQueue.ts';
import type { EventSource, Timed } from '../../loop/GameLoop.ts';
import { Failure } from '../../model/Failure.ts';
import type { Display } from '../Display.ts';
import { logoAt } from '../logo.ts';
import type { Frame } from '../render/Frame.ts';
import type { FrameDisplay } from '../render/Renderer.ts';
import { Viewport } from '../Viewport.ts';
import { Monitor } from './Monitor.ts';
import { OutsidePointer } from './OutsidePointer.ts';
import { type Place, Placement } from './Placement.ts';
import { Presenter } from './Presenter.ts';
import { SdlCalls } from './SdlCalls.ts';
import { SdlFullscreen } from './SdlFullscreen.ts';
import { SdlKeyboard } from './SdlKeyboard.ts';
import type { SdlLibrary } from './SdlLoader.ts';
import { SdlPads } from './SdlPads.ts';

export interface WindowOptions {
  readonly resizable: boolean;
  readonly fullscreen: boolean;
  /** Where it was left last time. */
  readonly place?: Place | undefined;
}

/** The native window: it shows frames, and turns SDL's events into ours. */
export class SdlWindow implements Display, FrameDisplay, EventSource<WindowInput> {
  private static readonly ICON_SIZE = 64;

  private readonly window: Sdl.Video.Window;
  private readonly calls: SdlCalls | undefined;
  private readonly presenter: Presenter;
  private readonly placement: Placement;
  private readonly fullscreen: SdlFullscreen;
  private readonly outside: OutsidePointer;
  private readonly pads: SdlPads;
  private readonly events: EventQueue<WindowInput>;
  private area: Viewport;
  /** SDL starts with it on. */
  #takesText = true;

  constructor(
    private readonly sdl: SdlLibrary,
    clock: Clock,
    options: WindowOptions,
  ) {
    this.events = new EventQueue(clock);
    const driver = sdl.info.drivers.video.current;
    this.calls = SdlCalls.open(sdl.addon);
    // There SDL shows every frame through OpenGL, and crashes if that is missing.
    if (driver === 'wayland' && this.calls?.loadOpenGl() === false)
      throw Failure.because('on Wayland, Arcade needs libGL and libEGL, so install those two.');
    this.placement = new Placement(sdl, options.place, options.resizable);
    const { bounds } = this.placement;
    // macOS has no software renderer. Nor has Wayland, but there vsync can block a hidden window.
    const isMac = driver === 'cocoa';
    this.window = sdl.video.createWindow({
      title: 'Arcade',
      ...bounds,
      resizable: options.resizable,
      fullscreen: options.fullscreen,
      // Frames arrive at the window's pixel size, so a GPU would have nothing to scale.
      accelerated: isMac || process.env.ARCADE_RENDERER === 'accelerated',
      vsync: isMac,
    });
    // With this listener the binding polls 880 times a second. Without it, `poll` decides.
    if (this.window instanceof EventEmitter) this.window.removeAllListeners('newListener');
    this.presenter = new Presenter(this.window, driver, this.calls);
    this.fullscreen = new SdlFullscreen(this.window, options.fullscreen, bounds, driver);
    this.outside = new OutsidePointer(sdl, this.window);
    this.pads = new SdlPads(sdl, this.calls, (event) => this.events.add(event));
    this.area = new Viewport(this.window);
    this.listen();
    this.setIcon();
  }

  get viewport(): Viewport {
    return this.area;
  }

  get pixels(): Int32Array | undefined {
    return this.presenter.pixelsFor(this.area.window);
  }

  get framesPerSecond(): number {
    return new Monitor(this.window.display).framesPerSecond;
  }

  get isFullscreen(): boolean {
    return this.fullscreen.isOn;
  }

  set isFullscreen(isOn: boolean) {
    this.fullscreen.isOn = isOn;
  }

  get isResizable(): boolean {
    return this.window.resizable;
  }

  set isResizable(isOn: boolean) {
    this.window.setResizable(isOn);
  }

  get followsPointerOutside(): boolean {
    return this.outside.isWanted;
  }

  set followsPointerOutside(isOn: boolean) {
    this.outside.isWanted = isOn;
  }

  get takesText(): boolean {
    return this.#takesText;
  }

  set takesText(isOn: boolean) {
    if (isOn !== this.#takesText) this.calls?.[isOn ? 'startTextInput' : 'stopTextInput']();
    this.#takesText = isOn;
  }

  /** The binding throws if the clipboard holds no text, or if the desktop refuses. */
  get clipboard(): string {
    try {
      return this.sdl.clipboard.text;
    } catch {
      return '';
    }
  }

  set clipboard(text: string) {
    this.sdl.clipboard.setText(text);
  }

  takeNewPlace(): Place | undefined {
    return this.placement.takeChange();
  }

  rumble(pad: number): void {
    this.pads.rumble(pad);
  }

  setTitle(title: string): void {
    if (title !== this.window.title) this.window.setTitle(title);
  }

  poll(): readonly Timed<WindowInput>[] {
    this.pads.poll();
    if (!this.isFullscreen) this.placement.follow(this.window);
    const outside = this.outside.takeMove();
    if (outside) this.queuePointer('pointerMove', outside);
    return this.events.take();
  }

  present(frame: Frame): void {
    this.presenter.present(frame);
  }

  close(): void {
    if (!this.window.destroyed) this.window.destroy();
  }

  /** Handlers only queue: one that throws would stop all input for good. */
  private listen(): void {
    const { window, sdl } = this;
    const queue = (event: WindowInput): void => this.events.add(event);
    new SdlKeyboard(sdl).listen(window, queue);
    window.on('mouseMove', (event) => this.queuePointer('pointerMove', event));
    window.on('mouseButtonDown', (event) => this.queuePointer('pointerDown', event));
    window.on('mouseButtonUp', (event) => this.queuePointer('pointerUp', event));
    window.on('mouseWheel', ({ dy }) => dy !== 0 && queue({ type: 'wheel', isUp: dy > 0 }));
    window.on('dropFile', ({ file }) => queue({ type: 'drop', path: file }));
    window.on('dropText', ({ text }) => queue({ type: 'dropText', text }));
    window.on('leave', () => queue({ type: 'pointerLeave' }));
    for (const type of ['focus', 'blur', 'minimize', 'restore', 'expose'] as const) {
      window.on(type as 'focus', () => queue({ type }));
    }
    // A maximised window comes back from a minimise with no `restore`.
    window.on('maximize', () => queue({ type: 'restore' }));
    window.on('resize', (size) => {
      // It comes twice, and a new viewport costs a new canvas.
      if (!this.area.isFor(size)) this.area = new Viewport(size);
      queue({ type: 'expose' });
    });
    window.on('beforeClose', ({ prevent }) => {
      // The game is saved first, and the window closed after.
      prevent();
      queue({ type: 'close' });
    });
  }

  private queuePointer(
    type: 'pointerMove' | 'pointerDown' | 'pointerUp',
    at: { x: number; y: number; button?: number },
  ): void {
    const { x, y } = this.area.toPicture(at.x, at.y);
    if (at.button === undefined || at.button === this.sdl.mouse.BUTTON.LEFT)
      this.events.add({ type, x, y });
    else if (at.button === this.sdl.mouse.BUTTON.RIGHT)
      this.events.add({ type: type === 'pointerDown' ? 'rightDown' : type, x, y });
  }

  private setIcon(): void {
    const size = SdlWindow.ICON_SIZE;
    // SDL wants straight alpha. The canvas's own pixels are premultiplied, which would darken the edges.
    const { data } = logoAt(size).getContext('2d').getImageData(0, 0, size, size);
    this.window.setIcon(size, size, size * 4, 'rgba32', Buffer.from(data));
  }
}
