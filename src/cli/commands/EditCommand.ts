import type { Argv } from 'yargs';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { readBoardOrPack } from '../../storage/node/userBoards.ts';
import { challengeOf } from '../../view/text/puzzle/challenges.ts';
import type { PuzzleWords } from '../../view/text/puzzle/PuzzleWords.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';
import { WindowOpener } from '../WindowOpener.ts';

/** `arcade edit`: opens the editor. The file that it starts from is never changed. */
export class EditCommand implements Command {
  readonly usage = 'edit <game> [file]';
  readonly summary = 'Make a board or a pack, from nothing or from a file';

  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly wordsOf: (rules: PuzzleRules) => PuzzleWords,
    private readonly window: WindowOpener,
  ) {}

  declare(yargs: Argv): Argv {
    Flags.declareGame(yargs, this.editable);
    return Flags.declareFile(yargs, 'A board file or a pack, or - for standard input').options(
      WindowOpener.FLAGS,
    );
  }

  run(flags: Flags): Promise<void> {
    const rules = flags.game(this.editable);
    const path = flags.path('file');
    const found = path === undefined ? undefined : readBoardOrPack(this.puzzles, path, rules);
    if (found && 'entries' in found)
      return this.window.open(flags, { screen: 'editor', game: rules.name, pack: found });
    const from = found && { ...found, title: challengeOf(this.wordsOf(rules).title, found).title };
    return this.window.open(flags, { screen: 'editor', game: rules.name, from });
  }

  private get editable(): PuzzleRules[] {
    return this.puzzles.filter(({ blueprint }) => blueprint);
  }
}
