import { setImmediate } from 'node:timers/promises';
import type { Argv, Options } from 'yargs';
import { Failure } from '../../model/Failure.ts';
import { finish } from '../../model/Job.ts';
import { CalendarPuzzle } from '../../model/puzzle/modes/CalendarPuzzle.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { Random } from '../../model/Random.ts';
import type { PuzzleWords } from '../../view/text/puzzle/PuzzleWords.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';
import { OptionFlags } from '../OptionFlags.ts';

/** `arcade deal`: prints the boards that a game deals with the same flags. */
export class DealCommand implements Command {
  readonly usage = 'deal <game>';
  readonly summary = 'Print boards as text';
  /** Those of every board game. */
  private readonly gameFlags: Record<string, Options> = {};

  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly wordsOf: (rules: PuzzleRules) => PuzzleWords,
  ) {
    for (const rules of puzzles) {
      for (const [flag, { type, describe }] of Object.entries(
        new OptionFlags(rules, this.wordsOf(rules)).declarations,
      )) {
        const lines = [this.gameFlags[flag]?.describe ?? [], `${rules.name}: ${String(describe)}`];
        this.gameFlags[flag] = { type, describe: lines.flat().join('. ') };
      }
    }
  }

  declare(yargs: Argv): Argv {
    const count = Flags.text('How many boards (default 1)');
    return Flags.declareGame(yargs, this.puzzles).options({
      ...this.gameFlags,
      count,
      ...OptionFlags.DEAL,
    });
  }

  async run(flags: Flags): Promise<void> {
    const rules = flags.game(this.puzzles);
    const own = new OptionFlags(rules, this.wordsOf(rules));
    const foreign = Object.keys(this.gameFlags).find(
      (flag) => flags.has(flag) && !own.declarations[flag],
    );
    if (foreign) throw Failure.badInput(`--${foreign} is not an option of ${rules.name}.`);
    const day = own.readDay(flags);
    if (day) {
      console.log(finish(CalendarPuzzle.deal(rules, day)).board.join('\n'));
      return;
    }
    flags.exclude('daily', ['count'], 'there is one board a day');
    const choices = own.readDeal(flags, `arcade deal ${rules.name} --${own.argument?.flag ?? ''}`);
    const count = flags.whole('count', 1, 1_000_000, '--count 10') ?? 1;

    let seed = rules.fixedSeed(choices, new Date()) ?? flags.seed();
    for (let dealt = 0; dealt < count; dealt++, seed = Random.seedAfter(seed)) {
      const { board } = finish(rules.dealAny(choices, seed));
      console.log(`${dealt === 0 ? '' : '\n'}${board.join('\n')}`);
      // Lets a closed pipe be noticed.
      await setImmediate();
    }
  }
}
