import type { Options as FlagOptions } from 'yargs';
import { Failure } from '../model/Failure.ts';
import type { Choices, Option, OptionValue } from '../model/Options.ts';
import type { DealChoices, SharedBoard } from '../model/puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import { Day } from '../model/records/Day.ts';
import type { Rules } from '../model/Rules.ts';
import type { GameWords } from '../view/text/GameWords.ts';
import { Flags } from './Flags.ts';

interface FlaggedOption extends Option {
  readonly name: string;
  readonly flag: string;
  readonly help: string;
}

/** The flags of one game's options, worked out from its rules. */
export class OptionFlags {
  /** The flags that set a board game's kind of deal. */
  static readonly DEAL = {
    seed: Flags.SEED,
    plain: Flags.toggle('Deal by pure chance, with no fairness check'),
    daily: Flags.toggle('The fair deal whose seed is the date (UTC)'),
  };

  readonly options: readonly FlaggedOption[];
  /** The option that the game's command takes without a flag, under its name in capitals. */
  readonly argument: FlaggedOption | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly words: GameWords,
  ) {
    this.options = [...rules.options.byName].flatMap(([name, option]) => {
      const help = words.help[name];
      const flag = name.replace(/[A-Z]/g, '-$&').toLowerCase();
      return help === undefined ? [] : { ...option, name, flag, help };
    });
    this.argument = this.options.find(({ isArgument }) => isArgument);
  }

  static asksForGraded(flags: Flags): boolean {
    return flags.has('grade') || flags.has('world');
  }

  get declarations(): Record<string, FlagOptions> {
    const { presets } = this.rules;
    const ofOptions = this.options.map(
      ({ flag, help, default: value }) =>
        [flag, typeof value === 'boolean' ? Flags.toggle(help) : Flags.text(help)] as const,
    );
    return {
      ...Object.fromEntries(ofOptions),
      ...(this.rules instanceof PuzzleRules &&
        this.rules.grades && { date: Flags.text("That day's puzzle: today, or YYYY-MM-DD") }),
      ...(this.worlds.length > 0 && {
        world: Flags.text(`A graded puzzle with a world's pieces: ${this.worlds.join(', ')}`),
      }),
      ...(presets && { [presets.flag]: Flags.text(this.words.help[presets.flag] ?? '') }),
    };
  }

  /** The ready-made choices that a flag has picked, if one has. */
  readPreset(flags: Flags): Choices | undefined {
    if (!this.rules.presets) return undefined;
    const { flag, all } = this.rules.presets;
    const number = flags.whole(flag, 1, all.length, `--${flag} 1`) ?? 0;
    flags.exclude(
      flag,
      this.options.map((option) => option.flag),
      'it sets its own options',
    );
    return all[number - 1];
  }

  /** `command` is how an example begins, up to the argument. */
  read(flags: Flags, command: string): Choices {
    const given = this.options.map((one) => [one.name, this.value(flags, one, command)] as const);
    return { ...this.rules.options.defaults, ...Object.fromEntries(given) };
  }

  readDeal(flags: Flags, command: string): DealChoices {
    const { argument } = this;
    const sizes = argument ? [argument.flag, argument.flag.toUpperCase()] : [];
    flags.exclude('daily', ['seed', 'plain'], 'the date chooses the board');
    flags.exclude('level', ['daily', 'plain', ...sizes], 'the file is the board');
    for (const flag of ['grade', 'world'])
      flags.exclude(
        flag,
        [...sizes, 'difficulty', 'plain', 'daily', 'level'],
        'a graded puzzle picks its own board',
      );
    const world = flags.oneOf('world', this.worlds);
    const deal = OptionFlags.asksForGraded(flags)
      ? 'graded'
      : ((['daily', 'plain'] as const).find((name) => flags.isOn(name)) ?? 'fair');
    return { difficulty: '', ...this.read(flags, command), deal, ...(world && { world }) };
  }

  /** The day of `--date`, if it is given. */
  readDay(flags: Flags): Day | undefined {
    if (!flags.has('date')) return undefined;
    const others = this.options.flatMap(({ flag }) => [flag, flag.toUpperCase()]);
    flags.exclude(
      'date',
      [...others, 'seed', 'plain', 'daily', 'level', 'count', 'world'],
      'the date chooses the board',
    );
    const text = flags.text('date');
    const day = text.toLowerCase() === 'today' ? Day.at(new Date()) : Day.parse(text);
    if (day) return day;
    throw Failure.badInput(`--date must be today, or a date such as 2027-01-31, not "${text}".`);
  }

  /** A code says how its opponent plays, unless a flag says otherwise. */
  override(flags: Flags, shared: SharedBoard): SharedBoard {
    const option = this.options.find(({ name }) => name === 'difficulty');
    return {
      ...shared,
      ...(option &&
        flags.has('difficulty') && {
          difficulty: this.value(flags, option, '') as string | number,
        }),
      ...(flags.has('seed') && { seed: flags.seed() }),
    };
  }

  private get worlds(): string[] {
    return this.rules instanceof PuzzleRules ? this.rules.worlds.map(({ name }) => name) : [];
  }

  private value(flags: Flags, option: FlaggedOption, command: string): OptionValue {
    const { flag, values, isArgument, default: usual } = option;
    const { argument = flag } = this.words;
    if (typeof usual === 'boolean') return flags.has(flag) ? flags.isOn(flag) : usual;
    if (typeof usual === 'string' || values.length < 3) return flags.oneOf(flag, values) ?? usual;

    const [min, max] = [Number(values[0]), Number(values.at(-1))];
    if (!isArgument) return flags.whole(flag, min, max, `--${flag} ${usual}`) ?? usual;
    const example = `${command} ${usual}`;
    const [first, second = first] = [flag.toUpperCase(), flag].flatMap(
      (name) => flags.whole(name, min, max, example, argument) ?? [],
    );
    if (first !== second)
      throw Failure.badInput(
        `${argument} is given twice, as ${[first, second].join(' and ')}. Example: ${example}`,
      );
    if (
      first !== undefined ||
      flags.isOn('daily') ||
      flags.has('level') ||
      OptionFlags.asksForGraded(flags)
    )
      return first ?? usual;
    throw Failure.badInput(
      `${argument} is missing: give a whole number from ${min} to ${max}. Example: ${example}`,
    );
  }
}
