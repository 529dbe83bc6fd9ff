import type { Fault } from '../../Fault.ts';
import { oneLine } from '../../text.ts';
import type { Key, PackLine } from './PackLine.ts';

/** What may part one board from the next, besides the next one's title. */
export type Gap = 'empty-line' | 'blank-row' | 'two-empty-lines' | 'none';

/** The lines of one board of a pack, with the comments over it. */
export class Section {
  /** Fewer lines of words than the smallest board has rows are a heading or a message. */
  private static readonly MOST_PROSE = 3;

  private constructor(private readonly lines: readonly PackLine[]) {}

  /** Comments and words that stand alone go with the board after them, or else with the last. */
  static allIn(lines: readonly PackLine[], gap: Gap): Section[] {
    const sections: PackLine[][] = [];
    let waiting: PackLine[] = [];
    const hasTitle = (some: readonly PackLine[]): boolean =>
      some.some(({ key }) => key === 'title');
    for (const block of Section.blocksIn(lines, gap)) {
      // A title with no board under it is a bad board, and not the next one's.
      if (hasTitle(waiting) && hasTitle(block)) sections.push(waiting.splice(0));
      const content = block.filter(({ kind }) => kind === 'content');
      const isWords = content.length <= Section.MOST_PROSE && content.every((line) => line.isProse);
      waiting = waiting.concat(
        isWords && !hasTitle(block) ? block.map((line) => line.asComment()) : block,
      );
      if (content.length > 0 && (!isWords || hasTitle(block))) sections.push(waiting.splice(0));
    }
    const last = sections.at(-1);
    if (last && !(hasTitle(last) && hasTitle(waiting)))
      sections[sections.length - 1] = last.concat(waiting);
    else if (waiting.length > 0) sections.push(waiting);
    return sections.map((some) => new Section(some));
  }

  /** Where its board starts, or else where it does. */
  get line(): number {
    return (this.body[0] ?? this.lines[0])?.number ?? 1;
  }

  /** Its lines from the board's first row to its last. */
  get body(): readonly PackLine[] {
    const isRow = ({ kind }: PackLine): boolean => kind === 'content' || kind === 'commas';
    return this.lines.slice(this.lines.findIndex(isRow) >>> 0, this.lines.findLastIndex(isRow) + 1);
  }

  get text(): string {
    return this.lines.map(({ text }) => text).join('\n');
  }

  /** Those that give neither its title nor its idea. */
  get comments(): string[] {
    const used = [this.lineOf('title'), this.lineOf('idea')];
    return this.lines.flatMap((line) =>
      line.kind === 'comment' && !used.includes(line) ? line.comment : [],
    );
  }

  /** With no comment to give it, it is a line of words over the board. */
  get title(): string {
    const [first] = this.body;
    return (
      this.lineOf('title')?.value ??
      (first?.isProse ? oneLine(first.text.replace(/^[\s>"]+|[\s,;"]+$/g, '')) : '')
    );
  }

  get idea(): string {
    return this.lineOf('idea')?.value ?? '';
  }

  /** The fault with its line in the file. The reader of one board counts from the board's first row. */
  placed(fault: Fault): Fault {
    const { line, body } = this;
    if (fault.reason !== 'in-grid') return { reason: 'at-line', line, cause: fault };
    const inFile = (number: number): number => body[number - 1]?.number ?? line + number - 1;
    const titleLine = fault.titleLine && { titleLine: inFile(fault.titleLine) };
    return { ...fault, line: inFile(fault.line), ...titleLine };
  }

  with(next: Section): Section {
    return new Section([...this.lines, ...next.lines]);
  }

  private lineOf(wanted: Key): PackLine | undefined {
    return this.lines.find(({ key }) => key === wanted);
  }

  private static blocksIn(lines: readonly PackLine[], gap: Gap): PackLine[][] {
    const blocks: PackLine[][] = [[]];
    let [hasRows, hasTitle] = [false, false];
    const isGap = (index: number): boolean =>
      lines[index]?.kind === 'empty' || (gap === 'blank-row' && lines[index]?.kind === 'commas');
    lines.forEach((line, index) => {
      const parts = isGap(index) && (gap === 'two-empty-lines' ? isGap(index + 1) : gap !== 'none');
      // A title may also stand under its board, if nothing but a gap follows it.
      const isNextTitle =
        line.key === 'title' &&
        (hasTitle || (hasRows && index + 1 < lines.length && !isGap(index + 1)));
      if (parts || isNextTitle) {
        if (blocks.at(-1)?.length) blocks.push([]);
        hasRows = hasTitle = false;
      }
      if (!parts) blocks.at(-1)?.push(line);
      hasRows ||= line.kind === 'content';
      hasTitle ||= line.key === 'title';
    });
    return blocks;
  }
}
