import type { Game, Rules } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { Rect } from '../model/Rect.ts';
import type { Progress, Save } from '../storage/Saves.ts';
import type { Feedback, GameView } from '../view/GameView.ts';
import type { Identity } from '../view/Identity.ts';
import type { Painter } from '../view/Painter.ts';
import type { SceneContext, Screen } from './SceneContext.ts';

/** One game of the arcade: all that the launcher, the records and the replays need to know of it. */
export interface Cabinet<G extends Game = Game> {
  readonly rules: Rules<G>;
  readonly identity: Identity;
  /** How long a replay dwells on each command. */
  readonly ticksPerCommand: number;
  createView(feedback: Feedback): GameView<G>;
  drawPreview(painter: Painter, area: Rect): void;
  /** A game's options and how far it has got, in a few words. */
  describe(setup: G['setup'], position: number): string;
  describeMerit(merit: number): string;
  describeCategory(category: string): string;
  /** Fills any space beside the game's view in a replay. */
  drawReplayNotes?(painter: Painter, game: G): void;
  /** The screen on which a new game's options are chosen, showing those last used. */
  openOptions(context: SceneContext): Screen;
  /** The screen on which a game goes on. */
  resume(context: SceneContext, progress: Progress<Playthrough<G>>): Job<Screen>;
}

/** The screen for a saved game, unless the save turns out to be damaged. */
export function* openSave(
  context: SceneContext,
  cabinet: Cabinet,
  save: Save,
): Job<Screen | undefined> {
  const progress = yield* context.storage.saves.restore(save);
  return progress && (yield* cabinet.resume(context, progress));
}
