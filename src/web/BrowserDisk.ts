import { tooLarge } from '../storage/files/causes.ts';
import type { Disk } from '../storage/files/Disk.ts';

const KEPT = 'arcade/';
const DOWNLOADS = 'Downloads/';
const OPENED = 'opened/';
const PLAY = ['saves/', 'records/'].map((folder) => KEPT + folder);
/** What gives way when the storage is full, in this order. Results, saves and boards never do. */
const SPARE = ['history/', 'replays/'].map((folder) => KEPT + folder);

/**
 * Keeps the data folder in `localStorage`, a file to a key, as the time of its change and then its text. Tabs share
 * it as two copies of the program share a folder. An export is not kept, but downloaded.
 */
export class BrowserDisk implements Disk {
  /** Called when a game or a result is next stored. */
  onceSaved: (() => void) | undefined;
  private opened: readonly [path: string, bytes: Uint8Array] | undefined;
  /** Whether the player has been told. */
  private isKnownFull = false;

  constructor(private readonly notify: (message: string) => void) {}

  /** Gives a path to a file that the player has handed over. */
  open(name: string, bytes: Uint8Array): string {
    return (this.opened = [OPENED + name, bytes])[0];
  }

  pathOf(name: string): string {
    return name.startsWith('exports/') ? name.replace('exports/', DOWNLOADS) : KEPT + name;
  }

  list(path: string): string[] {
    return [
      ...new Set(
        this.keysIn(`${path}/`).map((key) => key.slice(path.length + 1).replace(/\/.*/, '')),
      ),
    ];
  }

  stat(path: string): ReturnType<Disk['stat']> {
    const value = this.store?.getItem(path);
    if (value) return { isFolder: false, changedAt: parseInt(value) };
    return this.list(path).length > 0 ? { isFolder: true, changedAt: 0 } : undefined;
  }

  read(path: string, limit: number): Uint8Array | undefined {
    const value = this.store?.getItem(path);
    const kept = value ? new TextEncoder().encode(value.slice(value.indexOf(' ') + 1)) : undefined;
    const bytes = path === this.opened?.[0] ? this.opened[1] : kept;
    if (bytes && bytes.length > limit) throw tooLarge(limit);
    return bytes;
  }

  /** The write is over when this returns, so nothing can make it stale, and a closing tab cannot cut it short. */
  replace(path: string, pieces: Iterable<string>): Promise<boolean> {
    const text = Array.from(pieces).join('');
    if (path.startsWith(DOWNLOADS)) this.download(path.slice(DOWNLOADS.length), text);
    else this.keep(path, `${Date.now()} ${text}`);
    if (PLAY.some((folder) => path.startsWith(folder))) {
      this.onceSaved?.();
      this.onceSaved = undefined;
    }
    return Promise.resolve(true);
  }

  remove(path: string): Promise<void> {
    this.store?.removeItem(path);
    return Promise.resolve();
  }

  move(from: string, to: string): void {
    const value = this.store?.getItem(from);
    if (value) this.keep(to, value);
    this.store?.removeItem(from);
    for (const name of this.list(from)) this.move(`${from}/${name}`, `${to}/${name}`);
  }

  /** Where a browser forbids storage, even asking for it throws. */
  private get store(): Storage | undefined {
    try {
      return localStorage;
    } catch {
      return undefined;
    }
  }

  private keysIn(prefix: string): string[] {
    return Object.keys(this.store ?? {}).filter((key) => key.startsWith(prefix));
  }

  private keep(path: string, value: string): void {
    const { store } = this;
    if (!store) throw new Error('this browser lets the page store nothing');
    if (BrowserDisk.fits(store, path, value)) return;
    const given = new Map<string, string>();
    for (const key of this.spares.filter((other) => other !== path)) {
      given.set(key, store.getItem(key) ?? '');
      store.removeItem(key);
      if (!BrowserDisk.fits(store, path, value)) continue;
      this.tellOfReplays();
      return;
    }
    // They have not made room enough, so they need not go.
    for (const [key, old] of given) BrowserDisk.fits(store, key, old);
    // A replay that has no room is not worth holding up the results behind it.
    if (SPARE.some((folder) => path.startsWith(folder))) this.tellOfReplays();
    else {
      this.isKnownFull = true;
      throw new Error("the browser's storage is full");
    }
  }

  /** Stores the value, if there is room. */
  private static fits(store: Storage, key: string, value: string): boolean {
    try {
      store.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** In the order in which they give way. */
  private get spares(): string[] {
    const changedAt = (key: string): number => this.stat(key)?.changedAt ?? 0;
    return SPARE.flatMap((folder) =>
      this.keysIn(folder).sort((a, b) => changedAt(a) - changedAt(b)),
    );
  }

  private tellOfReplays(): void {
    if (!this.isKnownFull)
      this.notify("The browser's storage is full, so replays give way to results and saves.");
    this.isKnownFull = true;
  }

  private download(name: string, text: string): void {
    const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
