import type { CommandModule } from 'yargs';
import { Flags } from '../Flags.ts';
import { openWindow } from '../openWindow.ts';
import { GAME_OPTIONS } from '../options.ts';

export const launcher: CommandModule = {
  command: '$0',
  describe: 'Open the launcher',
  builder: GAME_OPTIONS,
  handler: (values) => openWindow(new Flags(values), { screen: 'launcher' }),
};
