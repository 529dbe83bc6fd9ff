import type { Argv } from 'yargs';
import { finish, ready } from '../../model/Job.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Solver } from '../../model/puzzle/solve/Solver.ts';
import { readBoard } from '../../storage/node/userBoards.ts';
import { cellOf, cellsText } from '../../view/text/puzzle/appraisalWords.ts';
import type { PuzzleWords } from '../../view/text/puzzle/PuzzleWords.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';

/** `arcade solve`: prints a game's solver report. */
export class SolveCommand implements Command {
  readonly usage = 'solve <game> <file>';
  readonly summary = 'Print the best play for a board file';

  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly wordsOf: (rules: PuzzleRules) => PuzzleWords,
  ) {}

  declare(yargs: Argv): Argv {
    Flags.declareGame(yargs, this.puzzles);
    Flags.declareFile(yargs, 'A board file, or - for standard input');
    return yargs.options({
      explain: Flags.toggle('Add the reasons that hints give'),
      json: Flags.toggle('Print one line of JSON'),
    });
  }

  run(flags: Flags): void {
    const rules = flags.game(this.puzzles);
    const game = rules.start(
      rules.fileSetup(readBoard(this.puzzles, flags.path('file') as string, rules), 0),
    );
    const solver = rules.solver as Solver;
    const words = this.wordsOf(rules);
    const report = finish(solver.report(game));
    const size = game.setup.board.length;
    const found = flags.isOn('explain') ? finish(solver.reasons?.(game) ?? ready([])) : [];
    const reasons = flags.isOn('explain')
      ? (found ?? []).map((reason) => ({
          claim: reason.claim,
          cells: reason.cells.map((cell) => cellOf(cell, size)),
          times: reason.times,
          text: words.reason(reason),
        }))
      : undefined;
    const lines = (reasons ?? []).map(({ text, cells }) => `${text} See ${cellsText(cells)}.`);
    if (!found) lines.push('The search for reasons gave up.');
    const explained = { ...report, reasons, ...(!found && { reasonsGaveUp: true }) };
    console.log(
      flags.isOn('json') ? JSON.stringify(explained) : [words.report(report), ...lines].join('\n'),
    );
  }
}
