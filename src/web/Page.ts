import type { WindowInput } from '../input/Input.ts';
import { EventQueue } from '../loop/EventQueue.ts';
import type { EventSource, Timed } from '../loop/GameLoop.ts';
import type { Rect } from '../model/Rect.ts';
import { JsonFormat } from '../storage/files/JsonFormat.ts';
import type { Display } from '../view/Display.ts';
import type { BrowserDisk } from './BrowserDisk.ts';
import type { FrameClock } from './FrameClock.ts';
import { PageKeyboard } from './PageKeyboard.ts';
import { PagePads } from './PagePads.ts';
import { PagePointer } from './PagePointer.ts';
import type { PageRenderer } from './PageRenderer.ts';
import { PageTextEntry } from './PageTextEntry.ts';

/** The web page in the window's place: it turns the browser's events into ours, and says what a page can do. */
export class Page implements Display, EventSource<WindowInput> {
  /** More than any display has, so that the browser sets the pace. */
  readonly framesPerSecond = 1000;
  readonly cannotQuit = true;
  readonly downloads = true;
  /** It always does, for as long as the pointer is on the page. */
  followsPointerOutside = false;
  onHide: (() => void) | undefined;
  private readonly events: EventQueue<WindowInput>;
  private copied = '';
  private readonly keyboard: PageKeyboard;
  private readonly entry = new PageTextEntry((event) => this.queue(event));
  private readonly pads = new PagePads((event) => this.queue(event));

  constructor(
    private readonly clock: FrameClock,
    renderer: PageRenderer,
    private readonly disk: BrowserDisk,
    private readonly notify: (message: string) => void,
  ) {
    this.events = new EventQueue(clock);
    const queue = (event: WindowInput): void => this.queue(event);
    this.keyboard = new PageKeyboard(queue);
    new PagePointer(queue, () => renderer.viewport, this.entry).listen();
    for (const type of ['focus', 'blur'] as const) addEventListener(type, () => queue({ type }));
    addEventListener('resize', () => queue({ type: 'expose' }));
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.onHide?.() : queue({ type: 'restore' }),
    );
    addEventListener('pagehide', () => this.onHide?.());
    addEventListener('paste', (event) => this.paste(event));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.drop(event));
    addEventListener('hashchange', () => this.followLink());
    this.followLink();
    this.watchDensity();
  }

  get isFullscreen(): boolean {
    return Boolean(document.fullscreenElement);
  }

  set isFullscreen(isOn: boolean) {
    if (isOn === this.isFullscreen) return;
    const change = async (): Promise<void> =>
      isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change().catch(() => this.notify('This browser allows no full screen here.'));
  }

  get takesText(): boolean {
    return this.keyboard.takesText;
  }

  set takesText(isOn: boolean) {
    this.keyboard.takesText = isOn;
    this.entry.turn(isOn);
  }

  /** What was last pasted or copied here. */
  get clipboard(): string {
    return this.copied;
  }

  set clipboard(text: string) {
    this.copied = text;
    const write = async (): Promise<void> => navigator.clipboard.writeText(text);
    write().catch(() =>
      prompt('This browser lets the page copy nothing, so copy it from here:', text),
    );
  }

  offerKeyboardAt(areas: readonly Rect[]): void {
    this.entry.areas = areas;
  }

  askForClipboard(): void {
    const read = async (): Promise<string> => navigator.clipboard.readText();
    void read()
      .catch(() => prompt('Paste the code here:'))
      .then(
        (text) => text !== null && this.queue({ type: 'dropText', text, source: 'the clipboard' }),
      );
  }

  pickFile(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => this.open(input.files?.[0]);
    input.click();
  }

  /** A file on this machine is of no use to a friend. */
  linkTo(code: string): string | undefined {
    return location.protocol.startsWith('http')
      ? `${location.origin}${location.pathname}#${code}`
      : undefined;
  }

  rumble(pad: number): void {
    this.pads.rumble(pad);
  }

  setTitle(title: string): void {
    document.title = title;
  }

  poll(): readonly Timed<WindowInput>[] {
    this.pads.poll();
    return this.events.take();
  }

  private queue(event: WindowInput): void {
    this.events.add(event);
    this.clock.wake();
  }

  private paste({ clipboardData }: ClipboardEvent): void {
    const text = (this.copied = clipboardData?.getData('text') ?? '');
    if (this.takesText) this.queue({ type: 'text', text: text.trim().replace(/\s+/g, ' ') });
    else this.queue({ type: 'dropText', text, source: 'the clipboard' });
  }

  private drop(event: DragEvent): void {
    const { dataTransfer: dropped } = event;
    event.preventDefault();
    if (dropped?.files[0]) this.open(dropped.files[0]);
    else this.queue({ type: 'dropText', text: dropped?.getData('text') ?? '' });
  }

  /** One byte more than any file may have is enough to refuse a larger one. */
  private open(file: File | undefined): void {
    file
      ?.slice(0, JsonFormat.MAX_BYTES + 1)
      .arrayBuffer()
      .then((bytes) =>
        this.queue({ type: 'drop', path: this.disk.open(file.name, new Uint8Array(bytes)) }),
      )
      .catch(() => this.notify('That could not be read as a file.'));
  }

  /**
   * The link leaves the address for the tab's history. A reload opens it again until some play has been stored, and
   * from then on the home screen offers that.
   */
  private followLink(): void {
    const query = new URLSearchParams(`text=${location.hash.slice(1).replaceAll('&', '%26')}`);
    const text: unknown = location.hash.length > 1 ? query.get('text') : history.state;
    if (typeof text !== 'string') return;
    this.queue({ type: 'dropText', text, source: 'the link' });
    history.replaceState(text, '', location.pathname + location.search);
    this.disk.onceSaved = () => history.replaceState(null, '');
  }

  /** A move to a display of another density changes no size, and so has no event of its own. */
  private watchDensity(): void {
    const changed = (): void => {
      this.queue({ type: 'expose' });
      this.watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
    });
  }
}
