import type { Day } from '../model/Day.ts';
import { finish } from '../model/Job.ts';
import type { Choices } from '../model/Options.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { FoundBoard } from '../model/puzzle/BoardReader.ts';
import type { PuzzleSetup } from '../model/puzzle/PuzzleGame.ts';
import { EditorScene } from './editor/EditorScene.ts';
import type { GameFrontend, Invitation, PuzzleFrontend } from './GameFrontend.ts';
import { GameStarter } from './GameStarter.ts';
import { LauncherScene } from './menus/LauncherScene.ts';
import { OptionsScene } from './OptionsScene.ts';
import { ReplayScene } from './ReplayScene.ts';
import type { Scene, SceneContext } from './Scene.ts';

/** What a command asks the window to show first. It holds no screen, so asking loads no canvas. */
export type StartRequest =
  | { readonly screen: 'launcher' }
  | { readonly screen: 'options' | 'play'; readonly game: string; readonly choices: Choices }
  | {
      readonly screen: 'board';
      readonly game: string;
      readonly setup: Omit<PuzzleSetup, 'seed'> & { seed?: number | undefined };
    }
  | {
      readonly screen: 'host';
      readonly game: string;
      readonly choices: Choices;
      readonly announce: (code: string) => void;
    }
  | { readonly screen: 'join'; readonly game: string; readonly invitation: Invitation }
  | { readonly screen: 'day'; readonly game: string; readonly day: Day }
  | { readonly screen: 'editor'; readonly game: string; readonly from?: FoundBoard | undefined }
  | { readonly screen: 'replay'; readonly game: string; readonly playthrough: Playthrough };

export function firstScene(
  context: SceneContext,
  games: readonly GameFrontend[],
  request: StartRequest,
): Scene {
  if (request.screen === 'launcher') return new LauncherScene(context, games);
  const game = games.find(({ rules }) => rules.name === request.game) as GameFrontend;
  const starter = new GameStarter(context, game);
  if (request.screen === 'replay') return new ReplayScene(context, game, request.playthrough);
  if (request.screen === 'host')
    return game.host?.(context, request.choices, request.announce) as Scene;
  if (request.screen === 'join') return game.join?.(context, request.invitation) as Scene;
  if (request.screen === 'board')
    return finish(
      starter.open({ ...request.setup, seed: request.setup.seed ?? context.takeSeed() }),
    );
  if (request.screen === 'day')
    return finish(starter.day((game as PuzzleFrontend).rules, request.day));
  if (request.screen === 'editor')
    return new EditorScene(
      context,
      game as PuzzleFrontend,
      context.storage.boards.open((game as PuzzleFrontend).rules, request.from),
    );
  if (request.screen === 'play') return finish(starter.start(request.choices));
  return new OptionsScene(context, game, request.choices);
}
