import { fstatSync, writeFileSync } from 'node:fs';
import { GAME_RULES } from '../model/games.ts';
import { causeOf, errorCode } from '../storage/files/causes.ts';
import { GAME_WORDS } from '../view/text/games.ts';
import { CommandLine } from './CommandLine.ts';

/** The first nodes of the public DHT, each as its address and then its name. Nothing else knows them. */
const PUBLIC_NODES = [
  '88.99.3.86@node1.hyperdht.org:49737',
  '142.93.90.113@node2.hyperdht.org:49737',
  '138.68.147.8@node3.hyperdht.org:49737',
];

function outputFailed(error: unknown): never {
  // A reader such as `head` may leave early, which is no error.
  if (errorCode(error) === 'EPIPE') process.exit(0);
  console.error(`arcade: cannot write to standard output: ${causeOf(error)}`);
  process.exit(1);
}

/** A program that was started by a double click may have no output to ask about. */
function isOutputAFile(): boolean {
  try {
    return fstatSync(process.stdout.fd).isFile();
  } catch {
    return false;
  }
}

process.stdout.on('error', outputFailed);
// Node's own stream for a file drops the rest of a write that fits only in part, without an error.
if (isOutputAFile()) {
  process.stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
    } catch (error) {
      outputFailed(error);
    }
    done();
  };
}

const commands = new CommandLine(
  GAME_RULES,
  GAME_WORDS,
  async () => (await import('../scenes/games.ts')).GAMES,
  PUBLIC_NODES,
);
process.exitCode = await commands.run(process.argv.slice(2));
