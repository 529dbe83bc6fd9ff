import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { MAX_TITLE, printable, shortened } from '../../model/text.ts';

/** A name that no other file, from this or any other running copy, will have. */
export function uniqueName(): string {
  return bytesToHex(randomBytes(8));
}

/** The SHA-256 of a value's JSON. */
export function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}

export function shortHash(value: unknown): string {
  return digestOf(value).slice(0, 16);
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
