import type { CommandModule } from 'yargs';
import { levelOpening, mouseChoices } from '../boardFlags.ts';
import { Flags } from '../Flags.ts';
import { openWindow } from '../openWindow.ts';
import { BOARD_GAME_OPTIONS, text } from '../options.ts';

export const mouse: CommandModule = {
  command: 'mouse [SIZE]',
  describe: 'Play Catch the Mouse',
  builder: (yargs) =>
    yargs
      .positional('SIZE', { type: 'string', describe: 'Cubes along each side, 4 to 20' })
      .options({
        size: text('The same as SIZE'),
        difficulty: text('easy, normal (default) or hard'),
        ...BOARD_GAME_OPTIONS,
      }),
  handler: async (values) => {
    const flags = new Flags(values);
    const choices = mouseChoices(flags, 'arcade mouse 9');
    await openWindow(
      flags,
      levelOpening('mouse', flags, choices.difficulty) ?? {
        screen: 'deal',
        game: 'mouse',
        choices,
      },
    );
  },
};
