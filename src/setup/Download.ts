import { spawnSync } from 'node:child_process';
import { inspect } from 'node:util';

/** A copy of the game that came as a download. Its launcher, in `packaging/`, started it. */
export class Download {
  /** Absent in a checkout, and in an install by npm. */
  static readonly current: Download | undefined = process.env.ARCADE_LAUNCHER
    ? new Download(process.env.ARCADE_LAUNCHER)
    : undefined;

  /** Windows limits a command line to 32,767 characters. */
  private static readonly MAX_DETAILS = 8000;

  private constructor(private readonly launcher: string) {}

  /** Has the launcher write the log, and show the message's first line in a box if there is no terminal. */
  report(message: string, error: unknown): void {
    const sentence = message
      .replace(/\n.*/s, '')
      .replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
    const details = `${message}\n\n${inspect(error)}`.slice(0, Download.MAX_DETAILS);
    spawnSync(this.launcher, ['--report', sentence, details], { stdio: 'inherit' });
  }
}
