import * as v from 'valibot';
import { wholeNumberSchema } from '../model/Game.ts';
import { Point } from '../model/Point.ts';
import type { DataFolder } from './DataFolder.ts';
import { JsonFormat } from './JsonFormat.ts';

/**
 * Where the window was left. It has a file of its own, so that a copy which was only moved does not write
 * its old settings over another's new ones.
 */
export class WindowPlace {
  private static readonly FILE = 'window.json';
  private static readonly COORDINATE = wholeNumberSchema(-1e6, 1e6);

  private readonly format = new JsonFormat('window', [
    v.looseObject({ x: WindowPlace.COORDINATE, y: WindowPlace.COORDINATE }),
  ]);

  constructor(private readonly folder: DataFolder) {}

  read(): Point | undefined {
    const stored = this.folder.read(WindowPlace.FILE, this.format);
    return stored && new Point(stored.x, stored.y);
  }

  write({ x, y }: Point): void {
    const stored = this.folder.read(WindowPlace.FILE, this.format);
    this.folder.writeShared(WindowPlace.FILE, this.format, { ...stored, x, y });
  }
}
