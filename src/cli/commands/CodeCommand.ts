import type { Argv } from 'yargs';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { BoardCode } from '../../model/puzzle/sharing/BoardCode.ts';
import { readBoard } from '../../storage/node/userBoards.ts';
import type { PuzzleWords } from '../../view/text/puzzle/PuzzleWords.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';
import { OptionFlags } from '../OptionFlags.ts';

/** `arcade code`: prints the code by which a board can be shared. */
export class CodeCommand implements Command {
  readonly usage = 'code <game> <file>';
  readonly summary = "Print a board's code";

  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly wordsOf: (rules: PuzzleRules) => PuzzleWords,
  ) {}

  declare(yargs: Argv): Argv {
    Flags.declareGame(yargs, this.puzzles);
    Flags.declareFile(yargs, 'A board file, or - for standard input');
    return yargs.options({
      difficulty: Flags.text('How the opponent plays, in a game that has one'),
      seed: Flags.text("The seed of the opponent's choices (default 0)"),
    });
  }

  run(flags: Flags): void {
    const rules = flags.game(this.puzzles);
    const found = readBoard(this.puzzles, flags.text('file'), rules);
    console.log(
      new BoardCode(rules).write(
        new OptionFlags(rules, this.wordsOf(rules)).override(flags, found),
      ),
    );
  }
}
