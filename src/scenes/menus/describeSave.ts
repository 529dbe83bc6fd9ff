import type { Save } from '../../storage/saves/SaveFormat.ts';
import type { GameFrontend } from '../GameFrontend.ts';

/** "Level 9, 3 moves played". */
export function describeSave(
  { rules, text }: GameFrontend,
  { setup, position, challenge }: Save,
): string {
  const category = rules.modeOf(setup).categoryOf(setup);
  return `${challenge.title ?? text.words.titleOf(category)}, ${text.length(position)} played`;
}
