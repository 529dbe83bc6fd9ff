import fs from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { errorCode, uniqueName } from './files.ts';

/** A file that is replaced whole or not at all, whenever the program dies or the disk fills. */
export class AtomicFile {
  /** On Windows a virus scanner holds a new file for a moment, and a rename fails with these. */
  private static readonly BRIEF_REFUSALS = ['EPERM', 'EBUSY', 'EACCES'];
  private static readonly RENAME_WAITS_MS = [10, 20, 40, 80, 160, 320];

  constructor(private readonly path: string) {}

  /**
   * Each wait lets a frame in, and a slow frame puts the save off. So the quick steps do not wait: only
   * the flush to the disk does, and a long text between its pieces.
   */
  async replace(pieces: Iterable<string>): Promise<void> {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    // A link stays a link, and a file keeps its permissions.
    const old = fs.statSync(this.path, { throwIfNoEntry: false });
    const target = old ? fs.realpathSync(this.path) : this.path;
    const temporary = `${target}.${uniqueName()}`;
    const file = fs.openSync(temporary, 'wx', old?.mode);
    try {
      await this.fill(file, pieces).finally(() => fs.closeSync(file));
      await this.rename(temporary, target);
    } catch (error) {
      await fs.promises.rm(temporary, { force: true }).catch(() => undefined);
      throw error;
    }
  }

  async remove(): Promise<void> {
    await fs.promises.rm(this.path, { force: true });
  }

  private async fill(file: number, pieces: Iterable<string>): Promise<void> {
    let written = 0;
    for (const piece of pieces) {
      if (written++ > 0) await setImmediate();
      fs.writeFileSync(file, piece);
    }
    await promisify(fs.fsync)(file);
  }

  private async rename(from: string, to: string): Promise<void> {
    for (const wait of AtomicFile.RENAME_WAITS_MS) {
      try {
        fs.renameSync(from, to);
        return;
      } catch (error) {
        if (!AtomicFile.BRIEF_REFUSALS.includes(errorCode(error) ?? '')) throw error;
        await sleep(wait);
      }
    }
    fs.renameSync(from, to);
  }
}
