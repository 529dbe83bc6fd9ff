import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { BoardReader, FoundBoard } from '../../model/puzzle/reader/BoardReader.ts';
import { TextGrid } from '../../model/puzzle/reader/TextGrid.ts';
import { readOrdinary } from '../files/files.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import type { ReplayFormat } from '../replays/ReplayFormat.ts';

/** For a file that was dropped on the window or on the program's icon. What it holds tells which it is. */
export function* readBoardOrReplay(
  path: string,
  boards: BoardReader,
  replays: ReplayFormat,
): Job<FoundBoard | Playthrough> {
  const bytes = readOrdinary(path, JsonFormat.MAX_BYTES);
  const text = TextGrid.decode(bytes.subarray(0, TextGrid.MAX_BYTES + 4));
  return /^\s*\{/.test(text) ? yield* replays.read(bytes) : boards.read(text);
}
