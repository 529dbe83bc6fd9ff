import { JsonList, type ListSurvey } from './JsonList.ts';
import { uniqueName } from './names.ts';

const QUOTE = 0x22;
const COMMA = 0x2c;
const POINT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/**
 * A JSON file that has been measured, but not yet parsed. Parsed JSON can take fifty times the room of
 * its text, so the lists under one key are left as bytes, and the rest is parsed only if it is small.
 */
export class JsonOutline {
  static readonly MAX_VALUES = 250_000;
  static readonly MAX_DEPTH = 100;
  private static readonly SLICE_BYTES = 16 * 1024;

  /** Whether, those lists apart, it keeps to the two limits. */
  readonly isSmall: boolean;
  private readonly surveys: ListSurvey[] = [];
  private readonly key: Uint8Array;

  constructor(
    private readonly bytes: Uint8Array,
    key: string,
  ) {
    this.key = new TextEncoder().encode(JSON.stringify(key));
    this.isSmall = this.scan();
  }

  /** Gives what `use` makes of the file's value. Throws a `SyntaxError` if the file is not JSON. */
  parse<T>(use: (json: unknown) => T): T {
    const { bytes } = this;
    // Each list gives way to a name that no file can hold, and comes back in its place as a `JsonList`.
    const mark = uniqueName();
    const lists = new Map<unknown, JsonList>();
    const decoder = new TextDecoder();
    let [text, from] = ['', 0];
    for (const survey of this.surveys) {
      const { cuts } = survey;
      const end = cuts.at(-1) as number;
      if (bytes[end] !== CLOSE_LIST) throw new SyntaxError('A list does not end');
      const name = `${mark}${lists.size}`;
      lists.set(name, new JsonList(bytes, survey));
      text += `${decoder.decode(bytes.subarray(from, cuts[0]))}"${name}"`;
      from = end + 1;
    }
    text += decoder.decode(bytes.subarray(from));
    const result = use(JSON.parse(text, (_, value: unknown) => lists.get(value) ?? value));
    for (const list of lists.values()) list.check();
    return result;
  }

  private scan(): boolean {
    const { bytes } = this;
    let [values, depth, lastString] = [0, 0, 0];
    let isAfterKey = false;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        lastString = at;
        at = this.endOfString(at);
      } else if (byte === COLON) isAfterKey = this.isKeyAt(lastString);
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT || byte === COMMA) {
        if (byte === OPEN_LIST && isAfterKey) at = this.scanList(at);
        else if (byte !== COMMA) depth++;
        if (at < 0 || ++values > JsonOutline.MAX_VALUES || depth > JsonOutline.MAX_DEPTH)
          return false;
        isAfterKey = false;
      }
    }
    return true;
  }

  /** Gives the place of its end, or -1 if one entry alone is over the limits. */
  private scanList(start: number): number {
    const { bytes } = this;
    const cuts = [start];
    let [commas, sum, number, values, depth] = [0, 0, 0, 0, 1];
    let nextCut = start + JsonOutline.SLICE_BYTES;
    let isFraction = false;
    let at = start;
    while (depth > 0 && ++at < bytes.length) {
      const byte = bytes[at] as number;
      if (byte >= ZERO && byte <= NINE) {
        if (!isFraction) number = number * 10 + byte - ZERO;
        continue;
      }
      sum += number;
      number = 0;
      isFraction = byte === POINT;
      if (byte === QUOTE) at = this.endOfString(at);
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (++values > JsonOutline.MAX_VALUES || ++depth > JsonOutline.MAX_DEPTH) return -1;
      } else if (byte === COMMA && depth > 1) {
        if (++values > JsonOutline.MAX_VALUES) return -1;
      } else if (byte === COMMA) {
        commas++;
        values = 0;
        if (at < nextCut) continue;
        cuts.push(at);
        nextCut = at + JsonOutline.SLICE_BYTES;
      }
    }
    this.surveys.push({ cuts: [...cuts, at], commas, sum });
    return at;
  }

  private endOfString(start: number): number {
    const { bytes } = this;
    let at = start + 1;
    while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
    return at;
  }

  private isKeyAt(start: number): boolean {
    return this.key.every((byte, index) => this.bytes[start + index] === byte);
  }
}
