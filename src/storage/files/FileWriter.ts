import type { Disk } from './Disk.ts';

export interface FileChange {
  /** The text to write, worked out as late as possible. Without it the file is deleted. */
  readonly content?: () => Iterable<string>;
  /** Holds the change back until every write asked for before it has succeeded. */
  readonly comesLast?: boolean;
  /** Asked just before the change is made. If it says no, the change is dropped. */
  readonly isAllowed?: () => boolean;
  /** Asked at the last moment of a write. If it says yes, the write begins again. */
  readonly isStale?: () => boolean;
  readonly onDone?: () => void;
  readonly onError: (error: unknown) => void;
}

/**
 * Changes files in the background, one at a time. A change that is still waiting is replaced by a
 * later one to the same file, and one that fails keeps waiting and is tried again.
 */
export class FileWriter {
  private readonly waiting = new Map<string, FileChange>();
  private work: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly disk: Disk,
    private readonly retryMs = 2000,
  ) {}

  change(path: string, change: FileChange): void {
    if (change.comesLast) this.waiting.delete(path);
    this.waiting.set(path, change);
    void this.start();
  }

  /** Settles when every change has been made, or has failed once more. */
  async flush(): Promise<void> {
    await this.work;
    await this.start();
  }

  private start(): Promise<void> {
    return (this.work ??= this.drain());
  }

  private async drain(): Promise<void> {
    clearTimeout(this.retry);
    // The frame that asked for the change is finished first.
    await Promise.resolve();
    const tried = new WeakSet<FileChange>();
    const untried = (): boolean => [...this.waiting.values()].some((change) => !tried.has(change));
    while (untried()) {
      let hasWriteFailed = false;
      for (const [path, change] of this.waiting) {
        const isDue = !tried.has(change) && !(change.comesLast && hasWriteFailed);
        tried.add(change);
        if (!isDue || !(await this.apply(path, change))) hasWriteFailed ||= Boolean(change.content);
        else if (this.waiting.get(path) === change) this.waiting.delete(path);
      }
    }
    this.work = undefined;
    if (this.waiting.size === 0) return;
    this.retry = setTimeout(() => void this.start(), this.retryMs);
    // It must not keep a program running. A browser's timer is only a number.
    if (typeof this.retry === 'object') this.retry.unref();
  }

  private async apply(path: string, change: FileChange): Promise<boolean> {
    const { content, isAllowed, isStale, onDone, onError } = change;
    const { disk } = this;
    try {
      while (isAllowed?.() !== false) {
        if (!content) await disk.remove(path);
        if (!content || (await disk.replace(path, content(), isStale))) break;
      }
      onDone?.();
      return true;
    } catch (error) {
      onError(error);
      return false;
    }
  }
}
