import { setImmediate } from 'node:timers/promises';
import type { CommandModule } from 'yargs';
import { RULES } from '../../model/catalogue.ts';
import { Failure } from '../../model/Failure.ts';
import { finish } from '../../model/Job.ts';
import { dailySeed, type Puzzle } from '../../model/puzzle/Puzzle.ts';
import { Random } from '../../model/Random.ts';
import { BOARD_GAMES, mazeChoices, mouseChoices } from '../boardFlags.ts';
import { Flags } from '../Flags.ts';
import { DEAL_OPTIONS, text } from '../options.ts';

export const deal: CommandModule = {
  command: 'deal <game>',
  describe: 'Print boards as text',
  builder: (yargs) =>
    yargs.positional('game', { type: 'string', describe: 'maze or mouse' }).options({
      size: text('mouse: 4 to 20 (required)'),
      difficulty: text('maze: 0 to 10. mouse: easy, normal or hard'),
      count: text('How many boards (default 1)'),
      ...DEAL_OPTIONS,
    }),
  handler: async (values) => {
    const flags = new Flags(values);
    const game = flags.oneOf('game', BOARD_GAMES, 'maze');
    if (game === 'maze' && flags.has('size'))
      throw Failure.badInput('--size is for mouse only: a maze is always 10 x 10.');
    flags.exclude('daily', ['count'], 'there is one board a day');
    const choices =
      game === 'maze' ? mazeChoices(flags) : mouseChoices(flags, 'arcade deal mouse --size 9');
    const count = flags.whole('count', 1, 1_000_000, '--count 10') ?? 1;
    const puzzle: Puzzle = RULES[game];

    let seed = choices.deal === 'daily' ? dailySeed(new Date()) : flags.seed();
    for (let dealt = 0; dealt < count; dealt++, seed = Random.seedAfter(seed)) {
      const { board } = finish(puzzle.deal({ ...choices, seed }));
      console.log(`${dealt === 0 ? '' : '\n'}${board.join('\n')}`);
      // Lets a closed pipe be noticed.
      await setImmediate();
    }
  },
};
