import type { Argv } from 'yargs';
import { Failure } from '../../model/Failure.ts';
import { finish } from '../../model/Job.ts';
import { isBoard, type PackEntry } from '../../model/puzzle/packs/Pack.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { Appraiser } from '../../model/puzzle/solve/Appraiser.ts';
import type { Solver } from '../../model/puzzle/solve/Solver.ts';
import { readPack } from '../../storage/node/userBoards.ts';
import { counted } from '../../view/text/english.ts';
import { failureText } from '../../view/text/failureText.ts';
import type { WordsByGame } from '../../view/text/GameWords.ts';
import { cellOf, parFault, remarksOn } from '../../view/text/puzzle/appraisalWords.ts';
import type { PuzzleWords } from '../../view/text/puzzle/PuzzleWords.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';
import { ProgressLine } from '../ProgressLine.ts';

/** What is said of one board: its JSON, and its lines for people. */
interface Checked {
  readonly facts: { readonly fault?: string | undefined } & Record<string, unknown>;
  readonly lines: readonly string[];
}

/** `arcade check`: gives the editor's judgement of every board in a pack. */
export class CheckCommand implements Command {
  readonly usage = 'check <file>';
  readonly summary = 'Solve, grade and judge each board of a pack';

  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly words: WordsByGame,
  ) {}

  declare(yargs: Argv): Argv {
    return Flags.declareFile(yargs, 'A pack or a board file, or - for standard input').options({
      json: Flags.toggle('Print one line of JSON'),
    });
  }

  run(flags: Flags): void {
    const { rules, title, author, entries } = readPack(this.puzzles, flags.path('file') as string);
    const progress = new ProgressLine(process.stderr, () => performance.now());
    const boards = entries.map((entry, index) => {
      const { facts, lines } = this.check(rules, entry, () =>
        progress.show(`Checking board ${index + 1} of ${entries.length}`),
      );
      if (flags.isOn('json')) return facts;
      progress.clear();
      console.log(`${index + 1}. ${entry.title || 'Untitled'}: ${lines.join('\n   ')}`);
      return facts;
    });
    progress.clear();
    if (flags.isOn('json'))
      console.log(JSON.stringify({ pack: title, author, game: rules.name, boards }));
    const failed = boards.filter(({ fault }) => fault).length;
    if (failed > 0)
      throw Failure.because(`${failed} of ${counted(boards.length, 'board')} failed.`);
  }

  /** `onStep` is called often while it searches. */
  private check(rules: PuzzleRules, entry: PackEntry, onStep: () => void): Checked {
    const { title, line } = entry;
    if (!isBoard(entry)) {
      const fault = failureText(entry.failure, this.words);
      return { facts: { title, line, grade: null, fault }, lines: [`FAILS: ${fault}.`] };
    }
    const { board } = entry;
    const job = new Appraiser(rules, board).run();
    let step = job.next();
    for (; !step.done; step = job.next()) onStep();
    const { par, grade, ways, idle } = step.value;
    const report = finish(
      (rules.solver as Solver).report(rules.start(rules.ownSetup(board, 'file'))),
    );
    const cause = parFault(par);
    const fault = cause && `line ${line}: ${cause}`;
    const [verdict] = (this.words[rules.name] as PuzzleWords).report(report).split('\n');
    const graded = typeof grade === 'number' ? ` Grade ${grade}.` : ' No grade.';
    return {
      facts: {
        title,
        line,
        grade: typeof grade === 'number' ? grade : null,
        ...report,
        ways: typeof ways === 'object' ? ways.length : null,
        idle:
          typeof idle === 'object' ? idle.cells.map((cell) => cellOf(cell, board.length)) : null,
        fault,
      },
      lines: fault
        ? [`FAILS: ${fault}.`]
        : [`${verdict}${graded}`, ...remarksOn(step.value, board.length)],
    };
  }
}
