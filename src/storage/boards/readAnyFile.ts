import { Failure } from '../../model/Failure.ts';
import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import { type Pack, PACK_LIMITS } from '../../model/puzzle/packs/Pack.ts';
import type { PackReader } from '../../model/puzzle/packs/PackReader.ts';
import type { FoundBoard } from '../../model/puzzle/reader/BoardReader.ts';
import { TextGrid } from '../../model/puzzle/reader/TextGrid.ts';
import { Backup, type Everything } from '../Backup.ts';
import { type Disk, readTheirs } from '../files/Disk.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { stemOf } from '../files/names.ts';
import type { ReplayFormat } from '../replays/ReplayFormat.ts';

/** For a file that was dropped on the window or on the program's icon. What it holds tells which it is. */
export function* readAnyFile(
  disk: Disk,
  path: string,
  reader: PackReader,
  replays: ReplayFormat,
): Job<Pack | FoundBoard | Playthrough | Everything> {
  const bytes = readTheirs(disk, path, JsonFormat.MAX_BYTES);
  const text = TextGrid.decode(bytes.subarray(0, PACK_LIMITS.bytes));
  if (/^\s*\{/.test(text)) return Backup.read(bytes) ?? (yield* replays.read(bytes));
  if (bytes.length > PACK_LIMITS.bytes) throw Failure.badInput({ reason: 'huge-pack' });
  const found = reader.readAny(text);
  return 'entries' in found ? { ...found, title: found.title || stemOf(path) } : found;
}
