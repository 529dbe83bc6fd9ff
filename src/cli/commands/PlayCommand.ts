import type { Argv } from 'yargs';
import { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../../model/Rules.ts';
import type { StartRequest } from '../../scenes/StartRequest.ts';
import { readBoard } from '../../storage/node/userBoards.ts';
import type { GameWords } from '../../view/text/GameWords.ts';
import { challengeOf } from '../../view/text/puzzle/challenges.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';
import { NetworkFlags } from '../NetworkFlags.ts';
import { OptionFlags } from '../OptionFlags.ts';
import { WindowOpener } from '../WindowOpener.ts';

/** `arcade GAME`, for any game. */
export class PlayCommand implements Command {
  readonly usage: string;
  readonly summary: string;
  private readonly options: OptionFlags;

  constructor(
    private readonly rules: Rules,
    private readonly words: GameWords,
    private readonly puzzles: readonly PuzzleRules[],
    private readonly window: WindowOpener,
  ) {
    this.options = new OptionFlags(rules, words);
    const { argument } = this.options;
    this.usage = argument ? `${rules.name} [${argument.flag.toUpperCase()}]` : rules.name;
    this.summary = `Play ${words.title}`;
  }

  declare(yargs: Argv): Argv {
    const { argument, declarations } = this.options;
    const level = Flags.text('Open straight on the board in this file');
    if (argument)
      yargs.positional(argument.flag.toUpperCase(), { type: 'string', describe: argument.help });
    return yargs.options({
      ...declarations,
      ...(this.rules instanceof PuzzleRules && { ...OptionFlags.DEAL, level }),
      ...(this.rules.hasSpeed && { speed: Flags.text('The speed in percent, 50 to 100') }),
      ...(this.rules.isNetworked && NetworkFlags.ALL),
      ...WindowOpener.PLAY_FLAGS,
    });
  }

  run(flags: Flags): Promise<void> {
    return this.window.open(flags, this.request(flags));
  }

  private request(flags: Flags): StartRequest {
    const { rules, options } = this;
    const [game, command] = [rules.name, `arcade ${rules.name}`];
    const meeting = new NetworkFlags(flags).request(rules, options);
    if (meeting) return meeting;
    const preset = options.readPreset(flags);
    if (preset) return { screen: 'play', game, choices: preset };
    // A command with an argument or a grade has said all that the options screen would ask.
    const screen = options.argument || OptionFlags.asksForGraded(flags) ? 'play' : 'options';
    const puzzle = this.puzzles.find((other) => other === rules);
    if (!puzzle) return { screen, game, choices: options.read(flags, command) };
    const day = options.readDay(flags);
    if (day) return { screen: 'day', game, day };
    const choices = options.readDeal(flags, command);
    const path = flags.path('level');
    if (path === undefined) return { screen, game, choices };
    const found = readBoard(this.puzzles, path, puzzle);
    const shared = options.override(flags, found);
    return {
      screen: 'board',
      game,
      challenge: { title: challengeOf(this.words.title, found).title },
      setup: { ...puzzle.fileSetup(shared, 0), seed: flags.has('seed') ? undefined : shared.seed },
    };
  }
}
