import { randomInt } from 'node:crypto';
import type { Argv, Options } from 'yargs';
import { Failure } from '../model/Failure.ts';
import { Random } from '../model/Random.ts';
import type { Rules } from '../model/Rules.ts';

/**
 * The arguments of a command, checked as they are read. Values arrive as text, because yargs
 * would quietly turn "abc" into NaN and "1e3" into 1000.
 */
export class Flags {
  static readonly SEED = Flags.text('0 to 4294967295; the same seed gives the same game');

  constructor(private readonly values: Readonly<Record<string, unknown>>) {}

  static text(describe: string): Options {
    return { type: 'string', describe };
  }

  static toggle(describe: string): Options {
    return { type: 'boolean', describe };
  }

  static declareGame(yargs: Argv, games: readonly Rules[]): Argv {
    const describe = games.map(({ name }) => name).join(' or ');
    return yargs.positional('game', { type: 'string', describe });
  }

  /** Without `nargs`, yargs drops a lone "-". */
  static declareFile(yargs: Argv, describe: string): Argv {
    return yargs.positional('file', { type: 'string', describe }).nargs('file', 1);
  }

  game<R extends Rules>(games: readonly R[]): R {
    const names = games.map(({ name }) => name);
    return games[names.indexOf(this.oneOf('game', names, 'the game') as string)] as R;
  }

  has(name: string): boolean {
    return this.values[name] !== undefined;
  }

  isOn(name: string): boolean {
    return this.values[name] === true;
  }

  text(name: string): string {
    const value = this.values[name];
    return typeof value === 'string' ? value : '';
  }

  path(name: string): string | undefined {
    if (!this.has(name)) return undefined;
    if (this.text(name) === '') throw Failure.badInput(`--${name} needs a file name.`);
    return this.text(name);
  }

  oneOf<T>(name: string, choices: readonly T[], label = `--${name}`): T | undefined {
    if (!this.has(name)) return undefined;
    const choice = choices.find((candidate) => String(candidate) === this.text(name).toLowerCase());
    if (choice !== undefined) return choice;
    throw Failure.badInput(
      `${label} must be ${choices.slice(0, -1).join(', ')} or ${String(choices.at(-1))}, not "${this.text(name)}".`,
    );
  }

  whole(
    name: string,
    min: number,
    max: number,
    example: string,
    label = `--${name}`,
  ): number | undefined {
    if (!this.has(name)) return undefined;
    const text = this.text(name);
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw Failure.badInput(
      `${label} must be a whole number from ${min} to ${max}, not "${text}". Example: ${example}`,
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
      throw Failure.badInput(`--${name} cannot go with --${other.toLowerCase()}: ${reason}.`);
  }
}
