import { counted } from '../english.ts';

export const PACK_REMOVED =
  'The pack is now in the data folder, under "removed". Your stars are kept.';

/** Of the boards of a pack that cannot be played. */
export function leftOut(count: number): string {
  return `${counted(count, 'board')} left out. My boards says why.`;
}
