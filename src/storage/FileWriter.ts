import { AtomicFile } from './AtomicFile.ts';

export interface FileChange {
  /** The text to write, worked out as late as possible. Without it the file is deleted. */
  readonly content?: () => Iterable<string>;
  /** Holds the change back until every write asked for before it has succeeded. */
  readonly comesLast?: boolean;
  readonly onError: (error: unknown) => void;
}

/**
 * Changes files in the background, one at a time. A change that is still waiting is replaced by a
 * later one to the same file, and one that fails keeps waiting and is tried again.
 */
export class FileWriter {
  private readonly waiting = new Map<string, FileChange & { after: readonly string[] }>();
  private work: Promise<void> | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(private readonly retryMs = 2000) {}

  change(path: string, change: FileChange): void {
    const after = change.comesLast ? [...this.waiting.keys()] : [];
    this.waiting.set(path, { ...change, after: after.filter((other) => other !== path) });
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
    const failed = new Set<FileChange>();
    for (let count = -1; count !== 0;) {
      count = 0;
      for (const [path, change] of this.waiting) {
        if (failed.has(change) || change.after.some((other) => this.waiting.get(other)?.content))
          continue;
        count++;
        if (!(await this.apply(path, change))) failed.add(change);
        else if (this.waiting.get(path) === change) this.waiting.delete(path);
      }
    }
    this.work = undefined;
    if (this.waiting.size > 0)
      this.retry = setTimeout(() => void this.start(), this.retryMs).unref();
  }

  private async apply(path: string, { content, onError }: FileChange): Promise<boolean> {
    const file = new AtomicFile(path);
    try {
      await (content ? file.replace(content()) : file.remove());
      return true;
    } catch (error) {
      onError(error);
      return false;
    }
  }
}
