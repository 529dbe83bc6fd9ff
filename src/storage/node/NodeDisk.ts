import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { errorCode } from '../files/causes.ts';
import type { Disk } from '../files/Disk.ts';
import { AtomicFile } from './AtomicFile.ts';
import { readAtMost } from './files.ts';

/** The machine's own disk, with the data folder at `root`. */
export class NodeDisk implements Disk {
  constructor(private readonly root: string) {}

  static ofUser(): NodeDisk {
    const chosen = process.env.ARCADE_DATA_DIR;
    return new NodeDisk(chosen ? resolve(chosen) : envPaths('arcade', { suffix: '' }).data);
  }

  pathOf(name: string): string {
    return join(this.root, name);
  }

  list(path: string): string[] {
    try {
      return readdirSync(path);
    } catch {
      return [];
    }
  }

  /** A link that leads nowhere, or in a circle, is nothing. */
  stat(path: string): ReturnType<Disk['stat']> {
    const stats = existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    return stats && { isFolder: stats.isDirectory(), changedAt: stats.mtimeMs };
  }

  /** Only an ordinary file is read: a pipe or a device could hold the window up for ever. */
  read(path: string, limit: number): Uint8Array | undefined {
    try {
      if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
      return readAtMost(path, limit);
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return undefined;
      throw error;
    }
  }

  replace(path: string, pieces: Iterable<string>, isStale?: () => boolean): Promise<boolean> {
    return new AtomicFile(path).replace(pieces, isStale);
  }

  remove(path: string): Promise<void> {
    return new AtomicFile(path).remove();
  }

  move(from: string, to: string): void {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  }
}
