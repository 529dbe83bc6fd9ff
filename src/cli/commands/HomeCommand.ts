import { existsSync } from 'node:fs';
import type { Argv } from 'yargs';
import { Failure } from '../../model/Failure.ts';
import { finish } from '../../model/Job.ts';
import type { BoardReader } from '../../model/puzzle/reader/BoardReader.ts';
import type { StartRequest } from '../../scenes/StartRequest.ts';
import { readBoardOrReplay } from '../../storage/boards/readBoardOrReplay.ts';
import type { ReplayFormat } from '../../storage/replays/ReplayFormat.ts';
import type { Command } from '../Command.ts';
import type { Flags } from '../Flags.ts';
import { NetworkFlags } from '../NetworkFlags.ts';
import { WindowOpener } from '../WindowOpener.ts';

/** `arcade` with no command: the home screen, or a file that was dropped on the program's icon. */
export class HomeCommand implements Command {
  readonly usage = '$0 [file]';
  readonly summary = 'Open the launcher, a board or a replay';

  constructor(
    private readonly boards: BoardReader,
    private readonly replays: ReplayFormat,
    private readonly window: WindowOpener,
  ) {}

  declare(yargs: Argv): Argv {
    return (
      yargs
        .positional('file', { type: 'string', describe: 'A board file or a replay' })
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
      const found = finish(readBoardOrReplay(path, this.boards, this.replays));
      const game = found.rules.name;
      return 'board' in found
        ? { screen: 'shared', game, found }
        : { screen: 'replay', game, playthrough: found };
    } catch (error) {
      throw error instanceof Failure ? error.within(path) : error;
    }
  }
}
