import type { PackRefusal } from '../../../model/puzzle/editor/packEdits.ts';
import { PACK_LIMITS } from '../../../model/puzzle/packs/Pack.ts';

export const FOLDER_PACK =
  'This pack is a folder, which the editor never rewrites. It can be exported.';

export function packRefusalText(refusal: PackRefusal): string {
  if (refusal.reason === 'repeated')
    return `Level ${refusal.place} has this very board, and a pack holds each board once.`;
  return {
    unfinished: 'This board is not finished, so it stays a draft in My boards.',
    full: `A pack holds ${PACK_LIMITS.boards} boards at most.`,
    folder: FOLDER_PACK,
    gone: 'The file of this pack can no longer be read.',
  }[refusal.reason];
}

/** `unsaved` are the places of the levels that have drafts. */
export function exportedText(path: string, unsaved: readonly number[]): string {
  const without =
    unsaved.length > 0 ? `, without the unsaved changes to level ${unsaved.join(' and ')}` : '';
  return `Exported, and its text copied${without}: ${path}`;
}
