import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

/** The text to write, worked out as late as possible; undefined deletes the file. */
type Content = (() => string) | undefined;

/**
 * Changes files in the background, atomically, one at a time. A change that is still waiting is
 * replaced by a later one to the same file.
 */
export class FileWriter {
  private readonly waiting = new Map<string, Content>();
  private work: Promise<void> | undefined;

  constructor(private readonly onError: (path: string, error: unknown) => void) {}

  write(path: string, content: Content): void {
    this.waiting.set(path, content);
    this.work ??= this.drain();
  }

  /** Settles when every change so far has been made or has failed. */
  async flush(): Promise<void> {
    await this.work;
  }

  private async drain(): Promise<void> {
    // Not needed for the first frame, so not loaded before it.
    const { default: writeFileAtomic } = await import('write-file-atomic');
    for (const [path, content] of this.waiting) {
      this.waiting.delete(path);
      try {
        if (content) {
          await mkdir(dirname(path), { recursive: true });
          await writeFileAtomic(path, content());
        } else {
          await rm(path, { force: true });
        }
      } catch (error) {
        this.onError(path, error);
      }
    }
    this.work = undefined;
  }
}
