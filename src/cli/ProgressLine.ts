/** Says on a terminal how far slow work has got, on one line that it writes over. A pipe gets nothing. */
export class ProgressLine {
  /** Work that is over sooner says nothing. */
  private static readonly AFTER_MS = 1000;

  private readonly startedAt: number;
  private shown = '';

  constructor(
    private readonly output: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>,
    private readonly now: () => number,
  ) {
    this.startedAt = now();
  }

  show(text: string): void {
    if (this.output.isTTY && this.now() - this.startedAt >= ProgressLine.AFTER_MS) this.write(text);
  }

  /** For other output to take its place. */
  clear(): void {
    this.write('');
  }

  private write(text: string): void {
    if (text !== this.shown) this.output.write(`\r${' '.repeat(this.shown.length)}\r${text}`);
    this.shown = text;
  }
}
