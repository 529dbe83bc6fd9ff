import { Failure } from '../../model/Failure.ts';
import { causeOf, errorCode } from './causes.ts';
import { type Disk, readTheirs } from './Disk.ts';
import type { FileChange, FileWriter } from './FileWriter.ts';
import { JsonFormat } from './JsonFormat.ts';
import { uniqueName } from './names.ts';

/** How a kind of file is written and read. Reading fails on a damaged file. */
export interface FileFormat<Content> {
  pieces(content: Content): Iterable<string>;
  parse(bytes: Uint8Array): Content | 'newer';
}

/**
 * The per-user folder. Nothing that goes wrong in it stops a game: each kind of trouble gets one
 * notice, and a file that cannot be understood is never overwritten.
 */
export class DataFolder {
  /** For each file looked at so far, whether it may be written. */
  private readonly writable = new Map<string, boolean>();
  /** What is on its way to each file, or nothing for a deletion, for `read` to give meanwhile. */
  private readonly unwritten = new Map<string, object | undefined>();
  /** The text that is on its way to each of those, or to a file that is being brought in as it is. */
  private readonly texts = new Map<string, () => Iterable<string>>();
  private readonly disk: Disk;
  private readonly reported = new Set<string>();

  constructor(
    private readonly writer: FileWriter,
    private readonly notify: (message: string) => void,
  ) {
    this.disk = writer.disk;
  }

  /** The names of the files in a subfolder, as they will be once all changes are made. */
  list(subfolder: string, ending = '.json'): string[] {
    const names = [...this.texts.keys()].filter(
      (name) => name.slice(0, name.lastIndexOf('/')) === subfolder,
    );
    for (const name of this.disk.list(this.pathOf(subfolder))) names.push(`${subfolder}/${name}`);
    const isGoing = (name: string): boolean => this.unwritten.has(name) && !this.has(name);
    return [...new Set(names)].filter(
      (name) => name.toLowerCase().endsWith(ending) && !isGoing(name),
    );
  }

  /** All that a player has put in a subfolder, by bare name: not what the system hides, nor a write that is under way. */
  namesIn(subfolder: string): string[] {
    return this.list(subfolder, '')
      .map((name) => name.slice(subfolder.length + 1))
      .filter((name) => !/^\.|\.[0-9a-f]{16}$|^(thumbs\.db|desktop\.ini)$/i.test(name));
  }

  pathOf(name: string): string {
    return this.disk.pathOf(name);
  }

  has(name: string): boolean {
    return this.unwritten.has(name)
      ? this.unwritten.get(name) !== undefined
      : this.texts.has(name) || this.statOf(name) !== undefined;
  }

  isFolder(name: string): boolean {
    return this.statOf(name)?.isFolder ?? false;
  }

  read<Content extends object>(name: string, format: FileFormat<Content>): Content | undefined {
    return this.unwritten.has(name)
      ? (this.unwritten.get(name) as Content | undefined)
      : this.readFile(name, format);
  }

  /** For a file that the player may have put there. Whatever is wrong with it is given back, and it is left as it is. */
  inspect<Content extends object>(
    name: string,
    format: Pick<FileFormat<Content>, 'parse'>,
    maxBytes: number,
  ): Content | Failure | undefined {
    if (this.unwritten.has(name)) return this.unwritten.get(name) as Content | undefined;
    if (!this.has(name)) return this.readFile(name, format);
    try {
      const content = format.parse(this.bytesOf(name, maxBytes)) as Content;
      this.writable.set(name, true);
      return content;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.writable.set(name, false);
      return error;
    }
  }

  /** As the file will be once all changes are made. Whatever is wrong with it is a `Failure`. */
  bytesOf(name: string, maxBytes: number): Uint8Array {
    return this.pendingBytes(name) ?? readTheirs(this.disk, this.pathOf(name), maxBytes);
  }

  /** Adds a file as another copy wrote it. It is judged when it is first read, as any file is. */
  bringIn(name: string, text: string): void {
    this.queue(name, { content: () => [text] });
  }

  /** In milliseconds since 1970. */
  changedAt(name: string): number {
    if (this.texts.has(name)) return Infinity;
    return this.statOf(name)?.changedAt ?? 0;
  }

  write<Content extends object>(
    name: string,
    format: Pick<FileFormat<Content>, 'pieces'>,
    content: Content,
  ): void {
    if (this.writable.get(name) === false) return;
    this.writable.set(name, true);
    this.change(name, content, { content: () => format.pieces(content) });
  }

  /**
   * Writes a file whose name every copy and version uses, after a last look at what is there.
   * `merge` gives what to write if there is something.
   */
  writeShared<Content extends object>(
    name: string,
    format: FileFormat<Content>,
    content: Content,
    { merge, onDone }: { merge?: (there: Content) => Content; onDone?: () => void } = {},
  ): void {
    let there: Content | undefined;
    const isAllowed = (): boolean => {
      there = this.readFile(name, format);
      return this.writable.get(name) === true;
    };
    const pieces = (): Iterable<string> => format.pieces(there && merge ? merge(there) : content);
    const isStale = (): boolean =>
      merge !== undefined && JSON.stringify(this.readFile(name, format)) !== JSON.stringify(there);
    this.change(name, content, { content: pieces, isAllowed, isStale, ...(onDone && { onDone }) });
  }

  /** With `comesLast`, the file stays until all that has been written so far is safely stored. */
  remove<Content extends object>(
    name: string,
    format: FileFormat<Content>,
    { comesLast = false } = {},
  ): void {
    if (!this.writable.has(name)) this.read(name, format);
    if (this.writable.get(name)) this.change(name, undefined, { comesLast });
  }

  setAside(name: string): void {
    this.unwritten.delete(name);
    this.texts.delete(name);
    const aside = `${name}.damaged-${uniqueName()}`;
    try {
      this.disk.move(this.pathOf(name), this.pathOf(aside));
      this.reportOnce('damaged', `A damaged file was set aside as ${aside}.`);
    } catch (error) {
      // Another running copy may have set it aside first.
      if (errorCode(error) !== 'ENOENT') this.leaveAlone(name, 'is damaged');
    }
  }

  /** For a whole folder. Gives whether it could be moved. */
  move(name: string, to: string): boolean {
    try {
      this.disk.move(this.pathOf(name), this.pathOf(to));
      return true;
    } catch (error) {
      this.notify(`${name} could not be moved: ${causeOf(error)}.`);
      return false;
    }
  }

  private statOf(name: string): ReturnType<Disk['stat']> {
    return this.disk.stat(this.pathOf(name));
  }

  private readFile<Content>(
    name: string,
    format: Pick<FileFormat<Content>, 'parse'>,
  ): Content | undefined {
    this.writable.set(name, true);
    try {
      const brought = this.unwritten.has(name) ? undefined : this.pendingBytes(name);
      const bytes = brought ?? this.disk.read(this.pathOf(name), JsonFormat.MAX_BYTES);
      const content = bytes && format.parse(bytes);
      if (content !== 'newer') return content;
      this.leaveAlone(name, 'is from a newer version of Arcade');
    } catch (error) {
      if (error instanceof Failure) this.setAside(name);
      else this.leaveAlone(name, `cannot be read (${causeOf(error)})`);
    }
    return undefined;
  }

  private change(
    name: string,
    content: object | undefined,
    change: Omit<FileChange, 'onError'>,
  ): void {
    const onDone = (): void => {
      if (this.unwritten.get(name) === content) this.unwritten.delete(name);
      change.onDone?.();
    };
    this.unwritten.set(name, content);
    this.queue(name, { ...change, onDone });
  }

  private queue(name: string, change: Omit<FileChange, 'onError'>): void {
    const { content } = change;
    const onDone = (): void => {
      if (this.texts.get(name) === content) this.texts.delete(name);
      change.onDone?.();
    };
    const onError = (error: unknown): void =>
      this.reportOnce('write', `Progress is not being saved: ${causeOf(error)}. Play goes on.`);
    if (content) this.texts.set(name, content);
    else this.texts.delete(name);
    this.writer.change(this.pathOf(name), { ...change, onDone, onError });
  }

  private pendingBytes(name: string): Uint8Array | undefined {
    const pieces = this.texts.get(name)?.();
    return pieces && new TextEncoder().encode(Array.from(pieces).join(''));
  }

  private leaveAlone(name: string, reason: string): void {
    this.writable.set(name, false);
    this.reportOnce(reason, `${name} ${reason}, so it is left untouched.`);
  }

  private reportOnce(kind: string, message: string): void {
    if (!this.reported.has(kind)) this.notify(message);
    this.reported.add(kind);
  }
}
