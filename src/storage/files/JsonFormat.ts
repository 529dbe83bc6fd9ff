import * as v from 'valibot';
import { Failure } from '../../model/Failure.ts';
import { BAD_BOARD } from '../../model/Fault.ts';

const envelopeSchema = v.looseObject({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/**
 * A kind of JSON file: a name and a version around content that a schema checks. A file that is rewritten
 * keeps the fields that are unknown here, so its schema is a loose one.
 */
export class JsonFormat<Content extends object> {
  static readonly MAX_BYTES = 16 * 1024 * 1024;
  private static readonly PIECE_LENGTH = 16_000;

  constructor(
    protected readonly kind: string,
    /** One for each version from 1 up. The older ones turn their files into today's content. */
    private readonly schemas: readonly v.GenericSchema<unknown, Content>[],
    /** Whether something inside a file of this version, such as its rules, is too new. */
    private readonly isTooNew: (file: Record<string, unknown>) => boolean = () => false,
  ) {}

  /** The file's text in short pieces, so that writing a long match holds up no frame. */
  *pieces(content: Content): Iterable<string> {
    const lists: Iterable<unknown>[] = [];
    const envelope = { format: `arcade-${this.kind}`, version: this.version };
    // The envelope comes first, and wins over one that the content was read with.
    const file = { ...envelope, ...content, ...envelope };
    const text = JSON.stringify(file, (key, value: Iterable<unknown>) =>
      key === 'commands' && lists.push(value) ? [] : value,
    );
    let piece = '';
    for (const [index, part] of text.split(/(?<="commands":\[)/).entries()) {
      piece += part;
      let comma = '';
      for (const run of lists[index] ?? []) {
        piece += comma + JSON.stringify(run);
        comma = ',';
        if (piece.length < JsonFormat.PIECE_LENGTH) continue;
        yield piece;
        piece = '';
      }
    }
    yield `${piece}\n`;
  }

  /** Fails on a damaged file. A newer one cannot be judged, so it is told apart. */
  parse(bytes: Uint8Array): Content | 'newer' {
    return this.whole(() => this.contentOf(JSON.parse(new TextDecoder().decode(bytes))));
  }

  protected get version(): number {
    return this.schemas.length;
  }

  protected contentOf(json: unknown): Content | 'newer' {
    const envelope = v.safeParse(envelopeSchema, json);
    if (!envelope.success) throw Failure.badInput(`this is not an Arcade ${this.kind} file`);
    const file = envelope.output;
    if (file.format !== `arcade-${this.kind}`) {
      throw Failure.badInput(
        `this is not an Arcade ${this.kind} file: its format is "${file.format.slice(0, 40)}"`,
      );
    }
    const schema = this.schemas[file.version - 1];
    if (!schema || this.isTooNew(file)) return 'newer';

    const content = v.safeParse(schema, file, { abortEarly: true });
    if (content.success) return content.output;
    const [issue] = content.issues;
    const problem = issue.message === BAD_BOARD.reason ? BAD_BOARD : issue.message.slice(0, 120);
    throw Failure.badInput(problem).within(
      `the ${this.kind} is damaged at ${v.getDotPath(issue) ?? 'the top'}`,
    );
  }

  /** Runs `read`, and refuses the file if that meets broken JSON. */
  protected whole<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw Failure.badInput(
        `this is not a whole ${this.kind} file: it is cut short, or it is not JSON`,
      );
    }
  }
}
