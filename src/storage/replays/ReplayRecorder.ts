import {
  accessSync,
  closeSync,
  constants,
  openSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../../model/Failure.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../../model/Rules.ts';
import { readPack } from '../boards/userBoards.ts';
import { causeOf, readAtMost, uniqueName } from '../files/files.ts';
import type { FileWriter } from '../files/FileWriter.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import type { ReplayFormat } from './ReplayFormat.ts';

/** The file named by `--record`. */
export class ReplayRecorder {
  private hasFailed = false;
  private holdsGame: boolean | undefined;

  constructor(
    private readonly path: string,
    private readonly format: ReplayFormat,
    private readonly writer: FileWriter,
    private readonly notify: (message: string) => void,
  ) {}

  /** Refuses a path that cannot be written, before there is a game to lose. It changes nothing. */
  static check(path: string, games: readonly Rules[]): void {
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile())
        throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
      if (existing && PuzzleRules.among(games).some((rules) => ReplayRecorder.isBoard(path, rules)))
        throw new Error('it is a board file');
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

  /** A game that has not begun replaces no recording, from this run or an earlier one. */
  record(playthrough: Playthrough): void {
    const hasBegun = playthrough.position > (playthrough.rules.leadIn ?? 0);
    if (!hasBegun && (this.holdsGame ??= ReplayRecorder.isRecording(this.path))) return;
    this.holdsGame = hasBegun;
    const replay = this.format.of(playthrough);
    this.writer.change(this.path, {
      content: () => this.format.pieces(replay),
      onError: (error) => {
        if (!this.hasFailed)
          this.notify(`The recording could not be written to ${this.path}: ${causeOf(error)}.`);
        this.hasFailed = true;
      },
    });
  }

  private static isBoard(path: string, rules: PuzzleRules): boolean {
    try {
      return readPack([rules], resolve(path)).entries.length > 0;
    } catch {
      return false;
    }
  }

  /** It looks without parsing, so that a damaged or newer recording is kept too. */
  private static isRecording(path: string): boolean {
    try {
      const text = readAtMost(path, JsonFormat.MAX_BYTES).toString('latin1');
      return text.includes('"arcade-replay"') && !/"commands":\s*\[\s*\]/.test(text);
    } catch {
      return false;
    }
  }
}
