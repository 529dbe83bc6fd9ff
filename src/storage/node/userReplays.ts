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
import { finish } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../../model/Rules.ts';
import { causeOf } from '../files/causes.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { uniqueName } from '../files/names.ts';
import type { ReplayFormat } from '../replays/ReplayFormat.ts';
import { withUserFile } from './files.ts';
import { readPack } from './userBoards.ts';

// The replays that a command names.

/** Reads and verifies one. The playthrough is at its end. */
export function openReplay(format: ReplayFormat, path: string): Playthrough {
  return withUserFile(path, JsonFormat.MAX_BYTES, (bytes) => finish(format.read(bytes)));
}

/** Refuses a path that cannot be written, before there is a game to lose. It changes nothing. */
export function checkRecordPath(path: string, games: readonly Rules[]): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile())
      throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (existing && PuzzleRules.among(games).some((rules) => isBoard(path, rules)))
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

function isBoard(path: string, rules: PuzzleRules): boolean {
  try {
    return readPack([rules], resolve(path)).entries.length > 0;
  } catch {
    return false;
  }
}
