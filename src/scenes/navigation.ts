import type { Game } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Destination, Mode } from '../model/Mode.ts';
import type { Choices } from '../model/Options.ts';
import type { Pack } from '../model/puzzle/packs/Pack.ts';
import type { FoundBoard } from '../model/puzzle/reader/BoardReader.ts';
import type { Challenge } from '../model/puzzle/sharing/Challenge.ts';
import type { GameInPlay } from '../session/GameInPlay.ts';
import type { Save } from '../storage/saves/SaveFormat.ts';
import { challengeOf } from '../view/text/puzzle/challenges.ts';
import type { GameFrontend } from './GameFrontend.ts';
import type { Scene, SceneContext } from './Scene.ts';

// The ways from a menu to a game's scene. The starter finds the game, and its frontend makes the scene.

/** With `replace` it takes the front scene's place, or goes back if that same page lies below. */
export function go<G extends Game>(
  context: SceneContext,
  frontend: GameFrontend<G>,
  to: Destination<G['setup']>,
  how: 'push' | 'replace' = 'push',
): void {
  const { scenes, request } = context;
  if ('deal' in to) {
    request(sceneOf(context, frontend, to.deal()), (scene) => scenes[how](scene));
    return;
  }
  const page = frontend.pages[to.page]?.(context, to.flags);
  if (!page || (how === 'replace' && page.constructor === scenes.below?.constructor)) scenes.back();
  else scenes[how](page);
}

/** A new game with these choices. */
export function play<G extends Game>(
  context: SceneContext,
  frontend: GameFrontend<G>,
  choices: Choices,
  how?: 'replace',
): void {
  go(context, frontend, { deal: () => context.starter.deal(frontend.rules, choices) }, how);
}

/** `onDamaged` is called if the save turns out to be. */
export function resume<G extends Game>(
  context: SceneContext,
  frontend: GameFrontend<G>,
  save: Save,
  onDamaged: () => void,
): void {
  context.request(context.starter.resume(save), (game) =>
    game ? context.scenes.push(frontend.createScene(context, game as GameInPlay<G>)) : onDamaged(),
  );
}

/** Goes on with the mode's latest unfinished game, and only if it has none begins `another`. */
export function goOn<G extends Game>(
  context: SceneContext,
  frontend: GameFrontend<G>,
  mode: Mode,
  another: Destination<G['setup']>,
): void {
  const begin = (): void => go(context, frontend, another);
  context.request(context.storage.latestIn(frontend.rules, mode), (save) =>
    save ? resume(context, frontend, save, begin) : begin(),
  );
}

export function* sceneOf<G extends Game>(
  context: SceneContext,
  frontend: GameFrontend<G>,
  deal: Job<G['setup']>,
  challenge?: Challenge,
): Job<Scene> {
  const dealt = yield* deal;
  const setup = frontend.withSettings?.(dealt, context.settings.current) ?? dealt;
  return frontend.createScene(
    context,
    yield* context.starter.open(frontend.rules, setup, challenge),
  );
}

/** The scene of a board from a message or a file. */
export function sharedScene(
  context: SceneContext,
  frontend: GameFrontend,
  found: FoundBoard,
): Job<Scene> {
  const challenge = challengeOf(frontend.text.title, found);
  return sceneOf(context, frontend, context.starter.recognise(found, challenge), challenge);
}

/** Adds a pack to its game's map, and gives the map with that pack chosen. */
export function packScene(context: SceneContext, frontend: GameFrontend, pack: Pack): Scene {
  const { region } = context.storage.packs.add(pack);
  return frontend.pages.campaign?.(context, { region }) as Scene;
}
