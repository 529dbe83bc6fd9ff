import { Failure } from '../../model/Failure.ts';
import { causeOf } from './causes.ts';

/**
 * Where files are kept: a real disk, or a browser's storage. A path is what `pathOf` gives, or that of a file that
 * the player has handed over. Whatever goes wrong is thrown, for `causeOf` to put in words.
 */
export interface Disk {
  /** For a name within the data folder. A player may be shown it. */
  pathOf(name: string): string;
  /** The bare names in a folder, or none if there is no such folder. */
  list(path: string): string[];
  /** Undefined if there is nothing there. */
  stat(path: string): { readonly isFolder: boolean; readonly changedAt: number } | undefined;
  /** Undefined if there is no such file. One of over `limit` bytes is refused with a `Failure`. */
  read(path: string, limit: number): Uint8Array | undefined;
  /** Whole or not at all. If the text `isStale` at the last moment, the file stays as it is, and the answer is false. */
  replace(path: string, pieces: Iterable<string>, isStale?: () => boolean): Promise<boolean>;
  remove(path: string): Promise<void>;
  /** For a file or a folder. */
  move(from: string, to: string): void;
}

/** Reads a file that a player may have put there. Whatever is wrong with it is a `Failure`. */
export function readTheirs(disk: Disk, path: string, limit: number): Uint8Array {
  try {
    const bytes = disk.read(path, limit);
    if (bytes) return bytes;
    throw Failure.badInput(causeOf({ code: 'ENOENT' }));
  } catch (error) {
    throw error instanceof Failure ? error : Failure.badInput(causeOf(error));
  }
}
