import { createHash, randomBytes } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { Failure } from '../../model/Failure.ts';
import { MAX_TITLE, printable, shortened } from '../../model/text.ts';

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'part of the path is not a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
};

/** A name that no other file, from this or any other running copy, will have. */
export function uniqueName(): string {
  return randomBytes(8).toString('hex');
}

/** A file's name without its folder and its ending, as a title. */
export function stemOf(path: string): string {
  return shortened(
    printable(path.replace(/^.*[\\/]|(?<=[^\\/])\.(txt|csv|tsv|md)$/gi, '')),
    MAX_TITLE,
  );
}

/** Names in the order that a person expects, with "2" before "10". */
export function inOrder(names: readonly string[]): string[] {
  const keyOf = (name: string): string =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return names
    .map((name) => [keyOf(name), name] as const)
    .sort(([a], [b]) => (a < b ? -1 : Number(a > b)))
    .map(([, name]) => name);
}

export function shortHash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** A file error in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? (error as Error).message;
}

/** Reads a file, or standard input for 0. A longer file is refused unread, and a pipe at the limit. */
export function readAtMost(source: string | 0, limit: number): Buffer {
  const file = source === 0 ? 0 : openSync(source, 'r');
  try {
    const chunks: Buffer[] = [];
    let size = fstatSync(file).size > limit ? Infinity : 0;
    while (size <= limit) {
      const chunk = readChunk(file);
      if (chunk.length === 0) return Buffer.concat(chunks);
      chunks.push(chunk);
      size += chunk.length;
    }
    const most = limit >= 2 ** 20 ? `${limit / 2 ** 20} MiB` : `${limit / 2 ** 10} KiB`;
    throw Failure.badInput(`the file is larger than ${most}`);
  } finally {
    if (file !== 0) closeSync(file);
  }
}

function readChunk(file: number): Buffer {
  const chunk = Buffer.allocUnsafe(64 * 1024);
  for (;;) {
    try {
      return chunk.subarray(0, readSync(file, chunk));
    } catch (error) {
      // Windows reports the end of a pipe as an error, and a pipe may be set not to block.
      if (errorCode(error) === 'EOF') return chunk.subarray(0, 0);
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Reads and interprets a file that the user named, or "-", and puts its name on any failure. */
export function withUserFile<T>(path: string, limit: number, interpret: (bytes: Buffer) => T): T {
  const name = path === '-' ? 'standard input' : path;
  try {
    return interpret(readAtMost(path === '-' ? 0 : path, limit));
  } catch (error) {
    if (error instanceof Failure) throw error.within(name);
    if (errorCode(error)) throw Failure.badInput(`cannot read ${name}: ${causeOf(error)}`);
    throw error;
  }
}

/** Reads only an ordinary file: a pipe or a device could hold the window up for ever. */
export function readOrdinary(path: string, limit: number): Buffer {
  try {
    if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
    return readAtMost(path, limit);
  } catch (error) {
    throw error instanceof Failure ? error : Failure.badInput(causeOf(error));
  }
}
