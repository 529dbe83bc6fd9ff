import type { Argv } from 'yargs';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { LevelFiles } from '../../storage/boards/LevelFiles.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';

/** `arcade levels`: lists a game's campaign. */
export class LevelsCommand implements Command {
  readonly usage = 'levels <game>';
  readonly summary = 'List the levels of a campaign';

  constructor(private readonly puzzles: readonly PuzzleRules[]) {}

  declare(yargs: Argv): Argv {
    return Flags.declareGame(yargs, this.puzzles).options({
      world: Flags.text("List that world's levels, or with `all`, every world's"),
      json: Flags.toggle('Print one line of JSON, with the boards'),
    });
  }

  run(flags: Flags): void {
    const rules = flags.game(this.puzzles);
    const world = flags.oneOf('world', [...rules.worldNames, 'all']);
    const key = world ? 'world' : 'chapter';
    const chosen = new LevelFiles()
      .of(rules)
      .filter(({ region }) =>
        typeof region === 'number' ? !world : world === region || world === 'all',
      );
    const levels = chosen.map(({ id, region, title, board }) => ({
      id,
      [key]: region,
      title,
      board,
    }));
    if (flags.isOn('json')) console.log(JSON.stringify({ levels }));
    else
      for (const { id, region, title } of chosen) console.log(`${id}  ${key} ${region}  ${title}`);
  }
}
