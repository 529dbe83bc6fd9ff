import type { Everything } from '../../storage/Backup.ts';
import { counted } from '../../view/text/english.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import type { Scene, SceneContext } from '../Scene.ts';
import { RecordsScene } from './RecordsScene.ts';

/** Merges another copy's export into this one's, and gives the records as they now stand. */
export function importedScene(
  context: SceneContext,
  games: readonly GameFrontend[],
  everything: Everything,
): Scene {
  const results = context.storage.importEverything(everything);
  context.devices.customise(context.settings.current.controls);
  context.feedback.notify(
    `Imported, with ${counted(results, 'new result')}. All that you had here is kept.`,
  );
  return new RecordsScene(context, games);
}
