import type { Argv } from 'yargs';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { LevelFiles } from '../../storage/LevelFiles.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';

/** `arcade levels`: lists a game's campaign. */
export class LevelsCommand implements Command {
  readonly usage = 'levels <game>';
  readonly summary = 'List the levels of a campaign';

  constructor(private readonly puzzles: readonly PuzzleRules[]) {}

  declare(yargs: Argv): Argv {
    return Flags.declareGame(yargs, this.puzzles).options({
      json: Flags.toggle('Print one line of JSON, with the boards'),
    });
  }

  run(flags: Flags): void {
    const levels = new LevelFiles()
      .of(flags.game(this.puzzles))
      .map(({ id, chapter, title, board }) => ({ id, chapter, title, board }));
    if (flags.isOn('json')) console.log(JSON.stringify({ levels }));
    else
      for (const { id, chapter, title } of levels)
        console.log(`${id}  chapter ${chapter}  ${title}`);
  }
}
