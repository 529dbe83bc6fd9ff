import {
  accessSync,
  closeSync,
  constants,
  openSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { Failure } from '../model/Failure.ts';
import { causeOf, uniqueName } from './files.ts';
import type { FileWriter } from './FileWriter.ts';
import { Replay } from './Replay.ts';

/** The file named by `--record`. */
export class RecordTarget {
  private hasFailed = false;

  constructor(
    private readonly path: string,
    private readonly writer: FileWriter,
    private readonly notify: (message: string) => void,
  ) {}

  /** Refuses a path that cannot be written, before there is a game to lose. It changes nothing. */
  static check(path: string): void {
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile())
        throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
      if (existing) accessSync(path, constants.W_OK);
      // An atomic write makes a new file beside the old one, so that is what must be possible.
      const probe = `${existing ? realpathSync(path) : path}.${uniqueName()}`;
      closeSync(openSync(probe, 'wx'));
      rmSync(probe);
    } catch (error) {
      throw Failure.badInput(
        `--record cannot write ${path}: ${causeOf(error)}. Choose another path.`,
      );
    }
  }

  write({ content }: Replay): void {
    this.writer.change(this.path, {
      content: () => [Replay.FORMAT.stringify(content)],
      onError: (error) => {
        if (!this.hasFailed)
          this.notify(`The recording could not be written to ${this.path}: ${causeOf(error)}.`);
        this.hasFailed = true;
      },
    });
  }
}
