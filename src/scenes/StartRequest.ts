import type { Game } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { PongOptions } from '../model/pong/PongSetup.ts';
import type { PuzzleGame, PuzzleSetup } from '../model/puzzle/Puzzle.ts';
import { CABINETS } from './cabinets.ts';
import type { SceneContext, Screen } from './SceneContext.ts';
import { LauncherScene } from './menus/LauncherScene.ts';
import type { PuzzleCabinet } from './puzzle/PuzzleCabinet.ts';
import type { Choices } from './puzzle/PuzzleKit.ts';
import { ReplayScene } from './ReplayScene.ts';

/** What a command asks the window to show first. It is plain data, so asking loads no canvas. */
export type StartRequest =
  | { readonly screen: 'launcher' }
  | { readonly screen: 'pong'; readonly options: PongOptions }
  | {
      readonly screen: 'options' | 'deal';
      readonly game: 'mouse' | 'maze';
      readonly choices: Choices;
    }
  | {
      readonly screen: 'board';
      readonly game: 'mouse' | 'maze';
      readonly setup: Omit<PuzzleSetup, 'seed'>;
    }
  | { readonly screen: 'replay'; readonly playthrough: Playthrough };

export function* firstScreen(context: SceneContext, opening: StartRequest): Job<Screen> {
  if (opening.screen === 'launcher') return new LauncherScene(context, Object.values(CABINETS));
  if (opening.screen === 'pong') return CABINETS.pong.openOptions(context, opening.options);
  if (opening.screen === 'replay')
    return new ReplayScene<Game>(
      context,
      CABINETS[opening.playthrough.rules.name],
      opening.playthrough,
    );

  const cabinet: PuzzleCabinet<PuzzleGame, Choices> = CABINETS[opening.game];
  if (opening.screen === 'board')
    return yield* cabinet.open(context, { ...opening.setup, seed: context.takeSeed() });
  return opening.screen === 'deal'
    ? yield* cabinet.dealAndOpen(context, opening.choices)
    : cabinet.openOptions(context, opening.choices);
}
