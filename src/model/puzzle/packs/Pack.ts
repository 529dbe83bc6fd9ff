import { Failure } from '../../Failure.ts';
import { oneLine } from '../../text.ts';
import type { PuzzleRules } from '../PuzzleRules.ts';

/** A board of a pack, with what its author says of it. Either text may be empty. */
export interface PackBoard {
  readonly title: string;
  readonly idea: string;
  readonly board: readonly string[];
  /** The comment lines that mean nothing here, which are written back as they are. */
  readonly comments: readonly string[];
  /** Where it starts in its file, if it has come from one. */
  readonly line?: number | undefined;
}

/** A part of a pack that is no board. The failure names its line. */
export interface BadBoard {
  readonly title: string;
  readonly failure: Failure;
  /** As the file has it, so that writing the pack back loses nothing. */
  readonly text: string;
  readonly line?: number | undefined;
}

export type PackEntry = PackBoard | BadBoard;

/** Boards of one game, in the order of play. Its title and its author may be empty. */
export interface Pack {
  readonly rules: PuzzleRules;
  readonly title: string;
  readonly author: string;
  readonly comments: readonly string[];
  readonly entries: readonly PackEntry[];
}

export const PACK_LIMITS = { boards: 1000, bytes: 4 * 1024 * 1024 } as const;

export function isBoard(entry: PackEntry): entry is PackBoard {
  return 'board' in entry;
}

/** Progress follows a board, so a pack can hold each only once. */
export function withRepeatsRefused(entries: readonly PackEntry[]): PackEntry[] {
  const places = new Map<string, number>();
  return entries.map((entry, index) => {
    if (!isBoard(entry)) return entry;
    const { title, board, line } = entry;
    const first = places.get(board.join());
    if (first === undefined) {
      places.set(board.join(), index + 1);
      return entry;
    }
    const cause = { reason: 'repeated-board', first } as const;
    const failure = Failure.badInput(line ? { reason: 'at-line', line, cause } : cause);
    return { title, failure, line, text: linesOf(entry).join('\n') };
  });
}

function comment(key: string, value: string): string[] {
  return value ? [`# ${key}: ${oneLine(value)}`] : [];
}

function linesOf(entry: PackEntry): readonly string[] {
  if (!isBoard(entry)) return [entry.text];
  const { title, idea, comments, board } = entry;
  return [...comment('title', title), ...comment('idea', idea), ...comments, ...board];
}

/** The text of a pack's file. */
export function packText({ title, author, comments, entries }: Pack): string {
  // eslint-disable-next-line no-restricted-syntax -- It is the file's format, and no sentence.
  const head = [`# pack: ${oneLine(title)}`.trimEnd(), ...comment('author', author), ...comments];
  return `${[head, ...entries.map(linesOf)].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
