import type { CommandModule } from 'yargs';
import { Failure } from '../../model/Failure.ts';
import { Replay } from '../../storage/Replay.ts';
import { Flags } from '../Flags.ts';
import { openWindow } from '../openWindow.ts';
import { toggle, WINDOW_OPTIONS } from '../options.ts';

export const replay: CommandModule = {
  command: 'replay <file>',
  describe: 'Watch or check a recording',
  builder: (yargs) =>
    yargs
      .positional('file', { type: 'string', describe: 'A file written by --record' })
      .nargs('file', 1)
      .options({
        check: toggle('Re-run it with no window and print the result'),
        json: toggle('With --check, print one line of JSON'),
        ...WINDOW_OPTIONS,
      }),
  handler: async (values) => {
    const flags = new Flags(values);
    if (flags.isOn('json') && !flags.isOn('check')) throw Failure.badInput('--json needs --check.');
    const playthrough = Replay.open(flags.path('file') as string);
    if (!flags.isOn('check')) {
      await openWindow(flags, { screen: 'replay', playthrough });
      return;
    }
    const { name: game } = playthrough.rules;
    const { outcome, score } = playthrough.game;
    const words = `The replay matches: ${game}, ${outcome}, score ${[score].flat().join('-')}.`;
    console.log(flags.isOn('json') ? JSON.stringify({ game, outcome, score }) : words);
  },
};
