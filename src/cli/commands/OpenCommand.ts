import type { Argv } from 'yargs';
import { Failure } from '../../model/Failure.ts';
import { BoardReader } from '../../model/puzzle/reader/BoardReader.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { StartRequest } from '../../scenes/StartRequest.ts';
import { LevelFiles } from '../../storage/boards/LevelFiles.ts';
import type { Command } from '../Command.ts';
import type { Flags } from '../Flags.ts';
import { WindowOpener } from '../WindowOpener.ts';

/** `arcade open`: plays a level of a campaign, locked or not, or a board by its code. */
export class OpenCommand implements Command {
  readonly usage = 'open <what>';
  readonly summary = 'Play a campaign level by its id, or a board by its code';

  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly window: WindowOpener,
  ) {}

  declare(yargs: Argv): Argv {
    return yargs
      .positional('what', { type: 'string', describe: 'An id from `arcade levels`, or a code' })
      .options(WindowOpener.PLAY_FLAGS);
  }

  run(flags: Flags): Promise<void> {
    return this.window.open(flags, this.request(flags.text('what')));
  }

  private request(what: string): StartRequest {
    const files = new LevelFiles();
    for (const rules of this.puzzles) {
      const level = files.of(rules).find(({ id }) => id === what.toLowerCase());
      if (level) return { screen: 'board', game: rules.name, setup: rules.levelSetup(level) };
    }
    const found = new BoardReader(this.puzzles).readCode(what);
    if (found) return { screen: 'shared', game: found.rules.name, found: { seed: 0, ...found } };
    throw Failure.badInput(
      `there is no level or code "${what.slice(0, 40)}". See: arcade levels GAME`,
    );
  }
}
