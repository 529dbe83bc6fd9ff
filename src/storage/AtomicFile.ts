import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, uniqueName } from './files.ts';

/** A file that is replaced whole or not at all, whenever the program dies or the disk fills. */
export class AtomicFile {
  /** On Windows a virus scanner holds a new file for a moment, and a rename fails with these. */
  private static readonly BRIEF_REFUSALS = ['EPERM', 'EBUSY', 'EACCES'];
  private static readonly RENAME_WAITS_MS = [10, 20, 40, 80, 160, 320];

  constructor(private readonly path: string) {}

  /** The text comes in pieces, and frames are drawn between them. */
  async replace(pieces: Iterable<string>): Promise<void> {
    await fs.mkdir(dirname(this.path), { recursive: true });
    // A link stays a link, and a file keeps its permissions.
    const target = await fs.realpath(this.path).catch(() => this.path);
    const old = await fs.stat(target).catch(() => undefined);
    const temporary = `${target}.${uniqueName()}`;
    try {
      const file = await fs.open(temporary, 'wx', old?.mode);
      try {
        await fs.writeFile(file, pieces);
        await file.sync();
      } finally {
        await file.close();
      }
      await this.rename(temporary, target);
    } catch (error) {
      await fs.rm(temporary, { force: true }).catch(() => undefined);
      throw error;
    }
  }

  async remove(): Promise<void> {
    await fs.rm(this.path, { force: true });
  }

  private async rename(from: string, to: string): Promise<void> {
    for (const wait of AtomicFile.RENAME_WAITS_MS) {
      try {
        await fs.rename(from, to);
        return;
      } catch (error) {
        if (!AtomicFile.BRIEF_REFUSALS.includes(errorCode(error) ?? '')) throw error;
        await sleep(wait);
      }
    }
    await fs.rename(from, to);
  }
}
