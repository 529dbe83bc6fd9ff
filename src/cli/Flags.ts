import { randomInt } from 'node:crypto';
import { Failure } from '../model/Failure.ts';
import { Random } from '../model/Random.ts';

/**
 * The arguments of a command, checked as they are read. Values arrive as text, because yargs
 * would quietly turn "abc" into NaN and "1e3" into 1000.
 */
export class Flags {
  constructor(private readonly values: Readonly<Record<string, unknown>>) {}

  has(name: string): boolean {
    return this.values[name] !== undefined;
  }

  isOn(name: string): boolean {
    return this.values[name] === true;
  }

  path(name: string): string | undefined {
    if (!this.has(name)) return undefined;
    if (this.text(name) === '') throw Failure.badInput(`--${name} needs a file name.`);
    return this.text(name);
  }

  oneOf<T extends string | number>(name: string, choices: readonly T[], fallback: T): T {
    if (!this.has(name)) return fallback;
    const choice = choices.find((candidate) => String(candidate) === this.text(name).toLowerCase());
    if (choice !== undefined) return choice;
    throw Failure.badInput(
      `${this.label(name)} must be ${choices.slice(0, -1).join(', ')} or ${String(choices.at(-1))}, not "${this.text(name)}".`,
    );
  }

  whole(name: string, min: number, max: number, example: string): number | undefined {
    if (!this.has(name)) return undefined;
    const text = this.text(name);
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw Failure.badInput(
      `${this.label(name)} must be a whole number from ${min} to ${max}, not "${text}". Example: ${example}`,
    );
  }

  seed(): number {
    return this.whole('seed', 0, Random.MAX_SEED, '--seed 42') ?? randomInt(1_000_000);
  }

  /** Refuses any of `others` beside `name`, which would leave it with no meaning. */
  exclude(name: string, others: readonly string[], reason: string): void {
    const isGiven = (flag: string): boolean => this.has(flag) && this.values[flag] !== false;
    const other = isGiven(name) ? others.find(isGiven) : undefined;
    if (other)
      throw Failure.badInput(`${this.label(name)} cannot go with ${this.label(other)}: ${reason}.`);
  }

  private text(name: string): string {
    const value = this.values[name];
    return typeof value === 'string' ? value : '';
  }

  private label(name: string): string {
    return (
      { SIZE: 'the board size', size: 'the board size', game: 'the game' }[name] ?? `--${name}`
    );
  }
}
