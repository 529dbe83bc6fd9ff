import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { Failure } from '../../model/Failure.ts';
import { causeOf, errorCode, tooLarge } from '../files/causes.ts';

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
    throw tooLarge(limit);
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
