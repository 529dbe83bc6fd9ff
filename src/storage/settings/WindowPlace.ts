import * as v from 'valibot';
import { wholeNumberSchema } from '../../model/Game.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { JsonFormat } from '../files/JsonFormat.ts';

type Place = Readonly<v.InferOutput<typeof WindowPlace.SCHEMA>>;

/** Where the window was left, and how large. It has a file of its own, since it changes so often. */
export class WindowPlace {
  static readonly SCHEMA = v.object({
    x: wholeNumberSchema(-1e6, 1e6),
    y: wholeNumberSchema(-1e6, 1e6),
    width: v.optional(wholeNumberSchema(1, 1e6)),
    height: v.optional(wholeNumberSchema(1, 1e6)),
    isMaximised: v.optional(v.boolean()),
  });
  private static readonly FILE = 'window.json';

  private readonly format = new JsonFormat<Place>('window', [
    v.looseObject(WindowPlace.SCHEMA.entries),
  ]);

  constructor(private readonly folder: DataFolder) {}

  read(): Place | undefined {
    return this.folder.read(WindowPlace.FILE, this.format);
  }

  write(place: Place): void {
    this.folder.writeShared(WindowPlace.FILE, this.format, place, {
      merge: (there) => ({ ...there, ...place }),
    });
  }
}
