import { randomUUID } from 'node:crypto';
import { LongList } from './LongList.ts';

/**
 * Parses JSON in bounded time and memory. Two bytes of it can become sixty in memory, so its values
 * are counted first. Only a list of `commands` may hold millions, and that becomes a `LongList`.
 */
export class BoundedJson {
  static readonly MAX_VALUES = 250_000;
  /** `["u -", 12]`, with any spacing that JSON allows. */
  private static readonly RUN = String.raw`~\[~"[\w !,-]{0,32}"~,~[1-9]\d{0,15}~\]~`.replaceAll(
    '~',
    '[ \t\r\n]*',
  );

  private readonly runs = new RegExp(`${BoundedJson.RUN}(?:,${BoundedJson.RUN}){0,999}`, 'y');
  /** Each by the name that stands in for it in the text, which no file can guess. */
  private readonly lists = new Map<unknown, LongList>();

  private constructor(private readonly text: string) {}

  /** Throws a RangeError for too many values or levels, and a SyntaxError for what is not JSON. */
  static parse(text: string): unknown {
    const json = new BoundedJson(text);
    const rest = json.withoutLongLists();
    return JSON.parse(rest, (_, value: unknown) => json.lists.get(value) ?? value);
  }

  private withoutLongLists(): string {
    // One of these comes before each value. Those inside a string only make the count too high.
    const marks = /("commands"\s*:\s*)\[|[,[{]/g;
    let rest = '';
    let copied = 0;
    for (let values = 0, mark; (mark = marks.exec(this.text)); values++) {
      if (values >= BoundedJson.MAX_VALUES) throw new RangeError('too many values');
      const found = mark[1] && this.listFrom(marks.lastIndex);
      if (!found) continue;
      const name = randomUUID();
      this.lists.set(name, found.list);
      rest += `${this.text.slice(copied, marks.lastIndex - 1)}"${name}"`;
      copied = marks.lastIndex = found.end;
    }
    return rest + this.text.slice(copied);
  }

  /** The list whose items begin at `start`, if it holds nothing but runs. */
  private listFrom(start: number): { list: LongList; end: number } | undefined {
    const pieces: string[] = [];
    this.runs.lastIndex = start;
    for (let piece; (piece = this.runs.exec(this.text));) {
      pieces.push(piece[0]);
      const next = this.text[this.runs.lastIndex++];
      if (next === ']') return { list: new LongList(pieces), end: this.runs.lastIndex };
      if (next !== ',') break;
    }
    return undefined;
  }
}
