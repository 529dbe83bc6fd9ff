import { existsSync } from 'node:fs';
import yargs from 'yargs';
import { Failure } from '../model/Failure.ts';
import { PackReader } from '../model/puzzle/packs/PackReader.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../model/Rules.ts';
import { printable } from '../model/text.ts';
import type { GameFrontend } from '../scenes/GameFrontend.ts';
import { Download } from '../setup/Download.ts';
import { ReplayFormat } from '../storage/replays/ReplayFormat.ts';
import { failureText } from '../view/text/failureText.ts';
import type { GameWords, WordsByGame } from '../view/text/GameWords.ts';
import type { PuzzleWords } from '../view/text/puzzle/PuzzleWords.ts';
import type { Command } from './Command.ts';
import { CheckCommand } from './commands/CheckCommand.ts';
import { CodeCommand } from './commands/CodeCommand.ts';
import { DealCommand } from './commands/DealCommand.ts';
import { EditCommand } from './commands/EditCommand.ts';
import { HomeCommand } from './commands/HomeCommand.ts';
import { LevelsCommand } from './commands/LevelsCommand.ts';
import { OpenCommand } from './commands/OpenCommand.ts';
import { PlayCommand } from './commands/PlayCommand.ts';
import { ReplayCommand } from './commands/ReplayCommand.ts';
import { SolveCommand } from './commands/SolveCommand.ts';
import { crashReport } from './crashReport.ts';
import { Flags } from './Flags.ts';
import { VERSION } from './version.ts';
import { WindowOpener } from './WindowOpener.ts';

/** The executable's commands for a list of games. It turns any failure into a message and a code. */
export class CommandLine {
  /** Ends the parsing. After a handler that returns, yargs lays out its help in case it is needed, which slows the start. */
  private static readonly CHOSEN = new Error('a command has been chosen');

  private readonly window: WindowOpener;
  private readonly commands: readonly Command[];

  /** `loadGames` brings in the canvas, so it is called only to open a window. With no `helperNodes`, none is ever called. */
  constructor(
    games: readonly Rules[],
    private readonly words: WordsByGame,
    loadGames: () => Promise<readonly GameFrontend[]>,
    helperNodes: readonly string[] = [],
  ) {
    const window = new WindowOpener(games, loadGames, helperNodes);
    this.window = window;
    const puzzles = PuzzleRules.among(games);
    const wordsOf = ({ name }: PuzzleRules): PuzzleWords => words[name] as PuzzleWords;
    const replays = new ReplayFormat(games);
    this.commands = [
      new HomeCommand(new PackReader(puzzles), replays, window),
      ...games.map(
        (rules) => new PlayCommand(rules, words[rules.name] as GameWords, puzzles, window),
      ),
      new OpenCommand(puzzles, window),
      new EditCommand(puzzles, wordsOf, window),
      new LevelsCommand(puzzles.filter(({ hasCampaign }) => hasCampaign)),
      new DealCommand(puzzles, wordsOf),
      new SolveCommand(
        puzzles.filter(({ solver }) => solver),
        wordsOf,
      ),
      new CheckCommand(
        puzzles.filter(({ solver }) => solver),
        words,
      ),
      new CodeCommand(puzzles, wordsOf),
      new ReplayCommand(replays, window),
    ];
  }

  /** Gives the exit code. */
  async run(args: readonly string[]): Promise<number> {
    try {
      await this.parse(args)?.();
      return 0;
    } catch (error) {
      const text = error instanceof Failure ? failureText(error, this.words) : crashReport(error);
      const message = text.split('\n').map(printable).join('\n');
      const isBadInput = error instanceof Failure && error.isBadInput;
      console.error(`arcade: ${message}`);
      // A script's mistake must not wait on a box. A double click, or a drop on the icon, gives only files.
      const mayBeUnseen = args.every(existsSync) || (this.window.wasAsked && !isBadInput);
      if (mayBeUnseen) Download.current?.report(message, error);
      return isBadInput ? 2 : 1;
    }
  }

  /** Gives the command to run, or nothing if yargs has answered itself, as with --help. */
  private parse(args: readonly string[]): (() => unknown) | undefined {
    let action: (() => unknown) | undefined;
    const parser = yargs(args).scriptName('arcade').locale('en').parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'duplicate-arguments-array': false,
      'parse-positional-numbers': false,
    });
    for (const command of this.commands) {
      parser.command(
        command.usage,
        command.summary,
        (inner) => command.declare(inner),
        (values) => {
          this.refuseOddSwitches(args, values);
          action = (): unknown => command.run(new Flags(values));
          throw CommandLine.CHOSEN;
        },
      );
    }
    parser.version(VERSION).alias('help', 'h').strict().exitProcess(false);
    parser.fail((message: string | null, error: Error | undefined) => {
      if (error && error.name !== 'YError') throw error;
      const isCommand = this.commands.some(({ usage }) => usage.split(' ')[0] === args[0]);
      const cause = (message ?? String(error))
        .replace(
          /^Not enough .*?(got \d+), need at least (\d+)/,
          'an argument is missing ($1, need $2)',
        )
        .replace(/^Unknown argument(s?)/, 'unknown command$1 or flag$1');
      throw Failure.badInput(
        `${cause}. See: arcade ${isCommand ? `${String(args[0])} ` : ''}--help`,
      );
    });
    try {
      parser.parseSync();
    } catch (error) {
      if (error !== CommandLine.CHOSEN) throw error;
    }
    return action;
  }

  /** yargs reads "--spin=yes" as false without a word. */
  private refuseOddSwitches(args: readonly string[], values: Record<string, unknown>): void {
    for (const arg of args) {
      const [, name = '', value] = /^--([^=]+)=(.*)$/.exec(arg) ?? [];
      if (typeof values[name] === 'boolean' && value !== 'true' && value !== 'false')
        throw Failure.badInput(`--${name} takes no value. Use --${name} or --no-${name}.`);
    }
  }
}
