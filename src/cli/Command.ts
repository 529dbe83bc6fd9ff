import type { Argv } from 'yargs';
import type { Flags } from './Flags.ts';

/** One command of the executable. */
export interface Command {
  /** Its name and arguments, as yargs reads them. */
  readonly usage: string;
  readonly summary: string;
  declare(yargs: Argv): Argv;
  run(flags: Flags): Promise<void> | void;
}
