/** One command and how many times in a row it was given. */
export type Run = readonly [command: string, count: number];

/** A list of commands in text form, kept as runs because a paddle repeats most for many ticks. */
export class CommandLog implements Iterable<Run> {
  private commands: string[] = [];
  /** For each run, the length of the log up to its end. */
  private ends: number[] = [];

  constructor(runs: Iterable<Run> = []) {
    for (const [command, count] of runs) this.append(command, count);
  }

  get length(): number {
    return this.ends.at(-1) ?? 0;
  }

  at(index: number): string {
    return this.commands[this.runHolding(index)] as string;
  }

  append(command: string, count = 1): void {
    const end = this.length + count;
    if (this.commands.at(-1) === command) this.ends.pop();
    else this.commands.push(command);
    this.ends.push(end);
  }

  truncate(length: number): void {
    if (length >= this.length) return;
    const kept = length === 0 ? 0 : this.runHolding(length - 1) + 1;
    this.commands.length = this.ends.length = kept;
    if (kept > 0) this.ends[kept - 1] = length;
  }

  copy(): CommandLog {
    const copy = new CommandLog();
    copy.commands = this.commands.slice();
    copy.ends = this.ends.slice();
    return copy;
  }

  *[Symbol.iterator](): Iterator<Run> {
    for (const [run, end] of this.ends.entries())
      yield [this.commands[run] as string, end - (this.ends[run - 1] ?? 0)];
  }

  private runHolding(index: number): number {
    let low = 0;
    let high = this.ends.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.ends[middle] as number) > index) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
