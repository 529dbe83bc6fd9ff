import type { Argv } from 'yargs';
import { Failure } from '../../model/Failure.ts';
import { openReplay } from '../../storage/node/userReplays.ts';
import type { ReplayFormat } from '../../storage/replays/ReplayFormat.ts';
import type { Command } from '../Command.ts';
import { Flags } from '../Flags.ts';
import { WindowOpener } from '../WindowOpener.ts';

/** `arcade replay`: verifies a recording, and then shows it or prints how it ends. */
export class ReplayCommand implements Command {
  readonly usage = 'replay <file>';
  readonly summary = 'Watch or check a recording';

  constructor(
    private readonly replays: ReplayFormat,
    private readonly window: WindowOpener,
  ) {}

  declare(yargs: Argv): Argv {
    return Flags.declareFile(yargs, 'A file written by --record').options({
      check: Flags.toggle('Re-run it with no window and print the result'),
      json: Flags.toggle('With --check, print one line of JSON'),
      ...WindowOpener.FLAGS,
    });
  }

  async run(flags: Flags): Promise<void> {
    if (flags.isOn('json') && !flags.isOn('check')) throw Failure.badInput('--json needs --check.');
    const playthrough = openReplay(this.replays, flags.path('file') as string);
    const { name: game } = playthrough.rules;
    const { outcome, score } = playthrough.game;
    if (!flags.isOn('check'))
      await this.window.open(flags, { screen: 'replay', game, playthrough });
    else if (flags.isOn('json')) console.log(JSON.stringify({ game, outcome, score }));
    else console.log(`The replay matches: ${game}, ${outcome}, score ${[score].flat().join('-')}.`);
  }
}
