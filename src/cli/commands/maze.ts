import type { CommandModule } from 'yargs';
import { levelOpening, mazeChoices } from '../boardFlags.ts';
import { Flags } from '../Flags.ts';
import { openWindow } from '../openWindow.ts';
import { BOARD_GAME_OPTIONS, text } from '../options.ts';

export const maze: CommandModule = {
  command: 'maze',
  describe: 'Play MazeRunner',
  builder: { difficulty: text('0 to 10 (default 5): the number of traps'), ...BOARD_GAME_OPTIONS },
  handler: async (values) => {
    const flags = new Flags(values);
    const choices = mazeChoices(flags);
    await openWindow(
      flags,
      levelOpening('maze', flags, choices.difficulty) ?? {
        screen: 'options',
        game: 'maze',
        choices,
      },
    );
  },
};
