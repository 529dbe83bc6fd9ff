import { fstatSync, writeFileSync } from 'node:fs';
import yargs from 'yargs';
import { Failure } from '../model/Failure.ts';
import { printable } from '../model/text.ts';
import { causeOf, errorCode } from '../storage/files.ts';
import { deal } from './commands/deal.ts';
import { launcher } from './commands/launcher.ts';
import { maze } from './commands/maze.ts';
import { mouse } from './commands/mouse.ts';
import { pong } from './commands/pong.ts';
import { replay } from './commands/replay.ts';
import { solve } from './commands/solve.ts';
import { crashReport } from './crashReport.ts';
import { VERSION } from './version.ts';

const COMMANDS = { pong, mouse, maze, deal, solve, replay };
const args = process.argv.slice(2);

/** yargs reads "--spin=yes" as false without a word. */
function refuseOddSwitches(values: Record<string, unknown>): void {
  for (const arg of args) {
    const [, name = '', value] = /^--([^=]+)=(.*)$/.exec(arg) ?? [];
    if (typeof values[name] === 'boolean' && value !== 'true' && value !== 'false') {
      throw Failure.badInput(`--${name} takes no value. Use --${name} or --no-${name}.`);
    }
  }
}

function outputFailed(error: unknown): never {
  // A reader such as `head` may leave early, which is no error.
  if (errorCode(error) === 'EPIPE') process.exit(0);
  console.error(`arcade: cannot write to standard output: ${causeOf(error)}`);
  process.exit(1);
}

process.stdout.on('error', outputFailed);
// Node's own stream for a file drops the rest of a write that fits only in part, without an error.
if (fstatSync(process.stdout.fd).isFile()) {
  process.stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
    } catch (error) {
      outputFailed(error);
    }
    done();
  };
}

try {
  await yargs(args)
    .scriptName('arcade')
    .locale('en')
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'duplicate-arguments-array': false,
      'parse-positional-numbers': false,
    })
    .command([launcher, ...Object.values(COMMANDS)])
    .middleware(refuseOddSwitches)
    .version(VERSION)
    .alias('help', 'h')
    .strict()
    .updateStrings({
      'Not enough non-option arguments: got %s, need at least %s': {
        one: 'an argument is missing (got %s, need %s)',
        other: 'an argument is missing (got %s, need %s)',
      },
      'Unknown argument: %s': {
        one: 'unknown command or flag: %s',
        other: 'unknown commands or flags: %s',
      },
    } as never)
    .exitProcess(false)
    .fail((message: string | null, error: Error | undefined) => {
      if (error && error.name !== 'YError') throw error;
      const command = Object.keys(COMMANDS).find((name) => name === args[0]);
      throw Failure.badInput(
        `${message ?? String(error)}. See: arcade ${command ? `${command} ` : ''}--help`,
      );
    })
    .parseAsync();
} catch (error) {
  const message = error instanceof Failure ? error.message : crashReport(error);
  console.error(`arcade: ${message.split('\n').map(printable).join('\n')}`);
  process.exitCode = error instanceof Failure && error.isBadInput ? 2 : 1;
}
