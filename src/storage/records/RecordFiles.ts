import * as v from 'valibot';
import type { Result } from '../../model/Mode.ts';
import { RecordBook } from '../../model/records/RecordBook.ts';
import type { Rules } from '../../model/Rules.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { shortHash, uniqueName } from '../files/names.ts';
import { resultSchemas, storedResult } from './resultSchemas.ts';

export interface RecordFile {
  readonly results: readonly Result[];
  /** Facts about boards, such as "helped ID". */
  readonly notes: readonly string[];
}

/** A start reads only `records`. A merge moves the results that progress does not need to `archive`. */
export type Shelf = 'records' | 'archive';

/**
 * The folders of records. A file is written once and never changed, and small ones are merged now and
 * then. A result that is in two files counts once, so neither a kill nor a second copy needs a lock.
 */
export class RecordFiles {
  private static readonly MERGE_ABOVE_FILES = 32;
  private static readonly ARCHIVE_ABOVE_RESULTS = 1000;
  private static readonly RESULTS_A_FILE = 10_000;
  private static readonly FIELDS = ['format', 'version', 'results', 'notes'];

  private readonly format: JsonFormat<
    Omit<RecordFile, 'results'> & { results: readonly (Result | undefined)[] }
  >;

  constructor(
    private readonly folder: DataFolder,
    games: readonly Rules[],
  ) {
    this.format = new JsonFormat(
      'records',
      resultSchemas(games).map((result) =>
        v.looseObject({ results: v.array(result), notes: v.optional(v.array(v.string()), []) }),
      ),
    );
  }

  private static joined(files: readonly RecordFile[]): RecordFile {
    return {
      results: ([] as Result[]).concat(...files.map(({ results }) => results)),
      notes: ([] as string[]).concat(...files.map(({ notes }) => notes)),
    };
  }

  /** Each result once, in the order of play. That is the same order however they were filed. */
  static inOrder(results: readonly Result[]): Result[] {
    const byId = new Map<string, Result>();
    for (const one of results) byId.set(RecordFiles.identityOf(one), one);
    return [...byId.values()].sort(
      (a, b) =>
        a.order - b.order || (RecordFiles.identityOf(a) < RecordFiles.identityOf(b) ? -1 : 1),
    );
  }

  /** Version 1 had no boards or highlights, and its results got their ids from the name of their file, which a copy changes. */
  private static identityOf({ id, board, highlight, game, order, merit }: Result): string {
    return board === undefined && highlight === undefined ? `${game} ${order} ${merit}` : id;
  }

  /** How many results the names of the archive's files count, and the names that give no count. It reads no file. */
  measureArchive(): { readonly count: number; readonly others: readonly string[] } {
    const names = this.folder.list('archive').sort();
    const countIn = (name: string): number => Number(/^archive\/(\d+)-/.exec(name)?.[1] ?? 0);
    return {
      count: names.reduce((sum, name) => sum + countIn(name), 0),
      others: names.filter((name) => countIn(name) === 0),
    };
  }

  /** The results are in no order, and one may be there twice. */
  read(shelf: Shelf): RecordFile {
    const files = this.folder.list(shelf).flatMap((name) => {
      const file = this.folder.read(name, this.format);
      // Version 1 had no ids.
      const results = file?.results
        .map((one, index) => (!one || one.id ? one : { ...one, id: shortHash([name, index]) }))
        .filter((one) => one !== undefined);
      if (!file || !results) return [];
      // A merge would lose what is unknown here, so such a file stays as it is.
      const isKnown = Object.keys(file).every((key) => RecordFiles.FIELDS.includes(key));
      const isWhole = isKnown && results.length === file.results.length;
      return { name, results, notes: file.notes, isWhole };
    });
    this.tidy(
      shelf,
      files.filter(({ isWhole }) => isWhole),
    );
    return RecordFiles.joined(files);
  }

  add({ results, notes }: RecordFile, shelf: Shelf = 'records'): void {
    const size = RecordFiles.RESULTS_A_FILE;
    const format = {
      pieces: (file: RecordFile) =>
        this.format.pieces({ ...file, results: file.results.map(storedResult) as Result[] }),
    };
    for (let from = 0; from < Math.max(results.length, notes.length); from += size) {
      const part = {
        results: results.slice(from, from + size),
        notes: notes.slice(from, from + size),
      };
      const count = shelf === 'archive' ? `${part.results.length}-` : '';
      this.folder.write(`${shelf}/${count}${uniqueName()}.json`, format, part);
    }
  }

  /** Merges the files that are not full, once they are many or hold much that a start does not need. */
  private tidy(shelf: Shelf, files: readonly (RecordFile & { readonly name: string })[]): void {
    const { MERGE_ABOVE_FILES, ARCHIVE_ABOVE_RESULTS, RESULTS_A_FILE } = RecordFiles;
    const loose = files.filter(({ results, notes }) =>
      shelf === 'archive'
        ? results.length < RESULTS_A_FILE
        : results.length > 0 || notes.length < RESULTS_A_FILE,
    );
    const { results: found, notes } = RecordFiles.joined(loose);
    const areMany = loose.length > MERGE_ABOVE_FILES;
    if (!areMany && (shelf === 'archive' || found.length <= ARCHIVE_ABOVE_RESULTS)) return;
    const results = RecordFiles.inOrder(found);
    const kept = shelf === 'records' ? RecordBook.milestones(results) : new Set<Result>();
    if (!areMany && results.length - kept.size <= ARCHIVE_ABOVE_RESULTS) return;
    this.add({ results: results.filter((one) => !kept.has(one)), notes: [] }, 'archive');
    this.add({ results: [...kept], notes: [...new Set(notes)] });
    for (const { name } of loose) this.folder.remove(name, this.format, { comesLast: true });
  }
}
