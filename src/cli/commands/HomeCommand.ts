import { existsSync } from 'node:fs';
import type { Argv } from 'yargs';
import { Failure } from '../../model/Failure.ts';
import { finish } from '../../model/Job.ts';
import type { PackReader } from '../../model/puzzle/packs/PackReader.ts';
import type { StartRequest } from '../../scenes/StartRequest.ts';
import { readAnyFile } from '../../storage/boards/readAnyFile.ts';
import { NodeDisk } from '../../storage/node/NodeDisk.ts';
import type { ReplayFormat } from '../../storage/replays/ReplayFormat.ts';
import type { Command } from '../Command.ts';
import type { Flags } from '../Flags.ts';
import { NetworkFlags } from '../NetworkFlags.ts';
import { WindowOpener } from '../WindowOpener.ts';

/** `arcade` with no command: the home screen, or a file that was dropped on the program's icon. */
export class HomeCommand implements Command {
  readonly usage = '$0 [file]';
  readonly summary = 'Open the launcher, a board, a pack or a replay';

  constructor(
    private readonly reader: PackReader,
    private readonly replays: ReplayFormat,
    private readonly window: WindowOpener,
  ) {}

  declare(yargs: Argv): Argv {
    return (
      yargs
        .positional('file', { type: 'string', describe: 'A board file, a pack or a replay' })
        .options({ ...NetworkFlags.HOSTING, ...WindowOpener.PLAY_FLAGS })
        // A mistyped command is named before yargs finds fault with the arguments after it.
        .middleware(({ file }) => {
          if (file !== undefined && !existsSync(file))
            throw Failure.badInput(`unknown command or file: ${file}. See: arcade --help`);
        }, true)
    );
  }

  run(flags: Flags): Promise<void> {
    const path = flags.path('file');
    return this.window.open(flags, path ? this.request(path) : { screen: 'launcher' });
  }

  private request(path: string): StartRequest {
    try {
      const found = finish(readAnyFile(NodeDisk.ofUser(), path, this.reader, this.replays));
      if ('settings' in found) return { screen: 'import', everything: found };
      const game = found.rules.name;
      if ('entries' in found) return { screen: 'pack', game, pack: found };
      return 'board' in found
        ? { screen: 'shared', game, found }
        : { screen: 'replay', game, playthrough: found };
    } catch (error) {
      throw error instanceof Failure ? error.within(path) : error;
    }
  }
}
