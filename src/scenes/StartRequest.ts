import { type Job, ready } from '../model/Job.ts';
import type { Choices } from '../model/Options.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { CalendarPuzzle } from '../model/puzzle/modes/CalendarPuzzle.ts';
import type { Pack } from '../model/puzzle/packs/Pack.ts';
import type { PuzzleSetup } from '../model/puzzle/PuzzleGame.ts';
import type { FoundBoard } from '../model/puzzle/reader/BoardReader.ts';
import type { Challenge } from '../model/puzzle/sharing/Challenge.ts';
import type { Day } from '../model/records/Day.ts';
import type { Everything } from '../storage/Backup.ts';
import { EditorScene } from './editor/EditorScene.ts';
import { OpenBoard } from './editor/OpenBoard.ts';
import type { GameFrontend, Hosting, Invitation, PuzzleFrontend } from './GameFrontend.ts';
import { importedScene } from './menus/importedScene.ts';
import { LauncherScene } from './menus/LauncherScene.ts';
import { packScene, sceneOf, sharedScene } from './navigation.ts';
import { OpeningScene } from './OpeningScene.ts';
import { OptionsScene } from './OptionsScene.ts';
import type { Scene, SceneContext } from './Scene.ts';

/** What a command asks the window to show first. It holds no screen, so asking loads no canvas. */
export type StartRequest =
  | { readonly screen: 'launcher' }
  | { readonly screen: 'import'; readonly everything: Everything }
  | { readonly screen: 'options' | 'play'; readonly game: string; readonly choices: Choices }
  | {
      readonly screen: 'board';
      readonly game: string;
      readonly setup: Omit<PuzzleSetup, 'seed'> & { seed?: number | undefined };
      readonly challenge?: Challenge;
    }
  | { readonly screen: 'shared'; readonly game: string; readonly found: FoundBoard }
  | { readonly screen: 'pack'; readonly game: string; readonly pack: Pack }
  | {
      readonly screen: 'host';
      readonly game: string;
      readonly choices: Choices;
      readonly hosting: Hosting;
    }
  | { readonly screen: 'join'; readonly game: string; readonly invitation: Invitation }
  | { readonly screen: 'day'; readonly game: string; readonly day: Day }
  | {
      readonly screen: 'editor';
      readonly game: string;
      readonly from?: FoundBoard | undefined;
      readonly pack?: Pack;
    }
  | { readonly screen: 'replay'; readonly game: string; readonly playthrough: Playthrough };

export function firstScene(
  context: SceneContext,
  games: readonly GameFrontend[],
  request: StartRequest,
): Scene {
  if (request.screen === 'launcher') return new LauncherScene(context, games);
  if (request.screen === 'import') {
    context.scenes.push(new LauncherScene(context, games));
    return importedScene(context, games, request.everything);
  }
  const game = games.find(({ rules }) => rules.name === request.game) as GameFrontend;
  const { rules } = game as PuzzleFrontend;
  const opened = (job: Job<Scene>): Scene => OpeningScene.of(context, game.text, job);
  switch (request.screen) {
    case 'replay':
      return game.createReplay(context, request.playthrough);
    case 'host':
      return game.host?.(context, request.choices, request.hosting) as Scene;
    case 'join':
      return game.join?.(context, request.invitation) as Scene;
    case 'board': {
      const { seed = context.starter.takeSeed() } = request.setup;
      return opened(sceneOf(context, game, ready({ ...request.setup, seed }), request.challenge));
    }
    case 'shared':
      return opened(sharedScene(context, game, request.found));
    case 'pack':
      return packScene(context, game, request.pack);
    case 'day':
      return opened(sceneOf(context, game, CalendarPuzzle.deal(rules, request.day)));
    case 'editor': {
      const { boards, storage } = context;
      const first = request.pack && storage.packs.add(request.pack).levels[0];
      const work = first ? OpenBoard.of(boards, rules, first) : boards.open(rules, request.from);
      return new EditorScene(context, game as PuzzleFrontend, work);
    }
    case 'play':
      return opened(sceneOf(context, game, context.starter.deal(game.rules, request.choices)));
    case 'options':
      return OptionsScene.firstPageOf(context, game, request.choices);
  }
}
