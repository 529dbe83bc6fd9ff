import { isBoard, type Pack, PACK_LIMITS, type PackBoard } from '../packs/Pack.ts';

// What an author does to a pack. A level is known by its board, and the bad boards stay where they are.

type Board = readonly string[];

export type PackRefusal =
  | { readonly reason: 'unfinished' | 'full' | 'folder' | 'gone' }
  | { readonly reason: 'repeated'; readonly place: number };

export function entryOf({ entries }: Pack, board: Board): PackBoard | undefined {
  return entries.filter(isBoard).find((entry) => entry.board.join() === board.join());
}

/** Why a board cannot go into a pack, as a new level or in place of `old`. */
export function refusalOf(pack: Pack, board: Board, old?: Board): PackRefusal | undefined {
  const twin = entryOf(pack, board);
  if (!pack.rules.isBoard(board)) return { reason: 'unfinished' };
  if (twin && board.join() !== old?.join())
    return { reason: 'repeated', place: pack.entries.filter(isBoard).indexOf(twin) + 1 };
  return !old && pack.entries.length >= PACK_LIMITS.boards ? { reason: 'full' } : undefined;
}

export function withLevelChanged(pack: Pack, board: Board, changes: Partial<PackBoard>): Pack {
  const entry = entryOf(pack, board);
  const entries = pack.entries.map((one) => (one === entry ? { ...one, ...changes } : one));
  return { ...pack, entries };
}

export function withoutLevel(pack: Pack, board: Board): Pack {
  const entry = entryOf(pack, board);
  return { ...pack, entries: pack.entries.filter((one) => one !== entry) };
}

/** The level changes places with the one before it or after it. */
export function withLevelMoved(pack: Pack, board: Board, step: -1 | 1): Pack {
  const levels = pack.entries.filter(isBoard);
  const entry = entryOf(pack, board);
  const other = entry && levels[levels.indexOf(entry) + step];
  if (!other) return pack;
  const entries = pack.entries.map((one) => (one === entry ? other : one === other ? entry : one));
  return { ...pack, entries };
}
