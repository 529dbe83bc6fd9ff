import { Failure } from '../../Failure.ts';
import type { Fault } from '../../Fault.ts';
import { commonest } from '../../numbers.ts';
import type { PuzzleRules } from '../PuzzleRules.ts';
import { BoardReader, type FoundBoard } from '../reader/BoardReader.ts';
import { type Pack, PACK_LIMITS, type PackEntry, withRepeatsRefused } from './Pack.ts';
import { PackLine } from './PackLine.ts';
import { type Gap, Section } from './Section.ts';

interface Reading {
  readonly section: Section;
  readonly found: FoundBoard | Failure;
}

/** Reads the text of a pack. It finds where each board is, and leaves the board to the reader of one. */
export class PackReader {
  /** That of the latest board, which is tried first on the next. */
  private likeliest: PuzzleRules | undefined;

  constructor(
    puzzles: readonly PuzzleRules[],
    private readonly boards: Pick<BoardReader, 'read'> = new BoardReader(puzzles),
  ) {}

  /** For whatever a player hands over: a pack, a board file, or a message with a code in it. */
  readAny(text: string): Pack | FoundBoard {
    return this.read(text) ?? this.boards.read(text);
  }

  /** One board is a pack of one. */
  readAsPack(text: string): Pack {
    const found = this.readAny(text);
    if ('entries' in found) return found;
    const [section] = Section.allIn(PackLine.allIn(text), 'none');
    const { title = '', idea = '', line = 1 } = section ?? {};
    const entries = [{ title, idea, line, board: found.board, comments: [] }];
    return { rules: found.rules, title: '', author: '', comments: [], entries };
  }

  /** Undefined for a text that is no pack, such as one board. It fails for a pack with no board that can be read. */
  read(text: string): Pack | undefined {
    if (text.length > PACK_LIMITS.bytes) throw Failure.badInput({ reason: 'huge-pack' });
    const { head, lines } = PackReader.withoutHead(PackLine.allIn(text));
    const [title, author] = ['pack', 'author'].map((key) => head.find((line) => line.key === key));
    // Blank rows part boards only where a free cell is a dot. Elsewhere they may be rows of a board.
    const hasDots = lines.some(({ kind, text }) => kind === 'content' && text.includes('.'));
    const gaps: Gap[] = [
      'empty-line',
      ...(hasDots ? (['blank-row'] as const) : []),
      'two-empty-lines',
      'none',
    ];
    const isSeveral = (gap: Gap): boolean => Section.allIn(lines, gap).length > 1;
    if (!title && (!gaps.slice(0, 2).some(isSeveral) || !(this.attempt(text) instanceof Failure)))
      return undefined;

    const readings = this.bestOf(lines, gaps);
    const rules = PackReader.gameOf(readings);
    if (!rules && !title) return undefined;
    const entries = readings.map((reading) => PackReader.entryOf(reading, rules));
    if (!rules)
      throw (
        (entries[0] as { failure?: Failure } | undefined)?.failure ??
        Failure.badInput({ reason: 'nothing-here' })
      );
    return {
      rules,
      title: title?.value ?? '',
      author: author?.value ?? '',
      comments: head
        .filter((line) => line !== title && line !== author)
        .map(({ comment }) => comment),
      entries: withRepeatsRefused(entries),
    };
  }

  /** The pack's own comments are its title, its author, and any others that a gap parts from the first board. */
  private static withoutHead(all: readonly PackLine[]): Record<'head' | 'lines', PackLine[]> {
    const own = ['pack', 'author'].flatMap((wanted) => all.find(({ key }) => key === wanted) ?? []);
    const start = all.findIndex(
      ({ kind, key }) => kind === 'content' || key === 'title' || key === 'idea',
    );
    const end = all.slice(0, Math.max(0, start)).findLastIndex(({ kind }) => kind !== 'comment');
    const head = new Set([
      ...own,
      ...all.slice(0, end + 1).filter(({ kind }) => kind === 'comment'),
    ]);
    return { head: [...head], lines: all.filter((line) => !head.has(line)) };
  }

  /** The way of parting the boards that leaves the fewest lines unread. The usual way wins a tie. */
  private bestOf(lines: readonly PackLine[], gaps: readonly Gap[]): Reading[] {
    const known = new Map<string, FoundBoard | Failure>();
    const read = (section: Section): Reading => {
      const text = section.body.map((line) => line.text).join('\n');
      const found = known.get(text) ?? this.attempt(text);
      known.set(text, found);
      return { section, found };
    };
    let best: { readings: Reading[]; unread: number } | undefined;
    let isTooMany = false;
    for (const gap of gaps) {
      if (best?.unread === 0) break;
      const sections = Section.allIn(lines, gap);
      isTooMany ||= sections.length > PACK_LIMITS.boards;
      if (sections.length > PACK_LIMITS.boards) continue;
      const readings = PackReader.mended(sections.map(read), read);
      const unread = readings
        .flatMap(({ section, found }) => (found instanceof Failure ? section.body : []))
        .filter(({ kind }) => kind === 'content').length;
      if (!best || unread < best.unread) best = { readings, unread };
    }
    // Too many parts may only be the rows of a double-spaced file.
    if (!best || (isTooMany && !PackReader.gameOf(best.readings)))
      throw Failure.badInput({ reason: 'too-many-boards' });
    return best.readings;
  }

  /** A stray gap may have cut a board in two. */
  private static mended(
    readings: readonly Reading[],
    read: (section: Section) => Reading,
  ): Reading[] {
    const all: Reading[] = [];
    for (const reading of readings) {
      const before = all.at(-1);
      const mayBeHalves = before?.found instanceof Failure && reading.found instanceof Failure;
      const whole =
        mayBeHalves && !reading.section.title && read(before.section.with(reading.section));
      if (whole && !(whole.found instanceof Failure)) all[all.length - 1] = whole;
      else all.push(reading);
    }
    return all;
  }

  private attempt(text: string): FoundBoard | Failure {
    let failure: unknown;
    for (const wanted of new Set([this.likeliest, undefined])) {
      try {
        const found = this.boards.read(text, wanted);
        this.likeliest = found.rules;
        return found;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        failure = error;
      }
    }
    return failure as Failure;
  }

  /** That of most of its boards. */
  private static gameOf(readings: readonly Reading[]): PuzzleRules | undefined {
    return commonest(
      readings.flatMap(({ found }) => (found instanceof Failure ? [] : found.rules)),
    );
  }

  private static entryOf({ section, found }: Reading, rules: PuzzleRules | undefined): PackEntry {
    const { title, idea, comments, line, text } = section;
    if (!(found instanceof Failure) && found.rules === rules)
      return { title, idea, board: found.board, comments, line };
    const cause =
      found instanceof Failure
        ? (found.fault as Fault)
        : ({ reason: 'stray-board', found: found.rules.name, wanted: rules?.name ?? '' } as const);
    return { title, failure: Failure.badInput(section.placed(cause)), text, line };
  }
}
