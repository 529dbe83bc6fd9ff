import fs from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { uniqueName } from '../files/names.ts';
import { renamePatiently } from './renamePatiently.ts';

/** A file that is replaced whole or not at all, whenever the program dies or the disk fills. */
export class AtomicFile {
  constructor(private readonly path: string) {}

  /**
   * Each wait lets a frame in, and a slow frame puts the save off. So the quick steps do not wait: only
   * the flush to the disk does, and a long text between its pieces. If the text `isStale` by then, the
   * file is left as it is, and the answer is false.
   */
  async replace(pieces: Iterable<string>, isStale?: () => boolean): Promise<boolean> {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    // A link stays a link, and a file keeps its permissions.
    const old = fs.statSync(this.path, { throwIfNoEntry: false });
    const target = old ? fs.realpathSync(this.path) : this.path;
    const temporary = `${target}.${uniqueName()}`;
    const file = fs.openSync(temporary, 'wx', old?.mode);
    try {
      await this.fill(file, pieces).finally(() => fs.closeSync(file));
      const isWanted = !isStale?.();
      await (isWanted ? renamePatiently(temporary, target) : fs.promises.rm(temporary));
      return isWanted;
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
}
