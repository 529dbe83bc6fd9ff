import type { Level } from '../campaign/Level.ts';
import { isBoard, type Pack, type PackBoard } from './Pack.ts';

type Placing = Pick<Level, 'id' | 'number' | 'place' | 'region' | 'opensAfter'>;

/** A pack's boards as levels. `placed` says where each lies on the map, from its place in the pack. */
export function levelsOf(
  { title: regionTitle, author, entries }: Pack,
  placed: (place: number, entry: PackBoard) => Placing,
): Level[] {
  return entries.filter(isBoard).map((entry, index) => {
    const { title, idea, board } = entry;
    return { ...placed(index + 1, entry), regionTitle, author, title, idea, board };
  });
}
