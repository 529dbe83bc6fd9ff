import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { PuzzleMenu } from './PuzzleMenu.ts';
import { PuzzleScene } from './PuzzleScene.ts';

type Parts<G extends PuzzleGame> = Pick<
  PuzzleFrontend<G>,
  'rules' | 'text' | 'createView' | 'createControls'
>;

/** Gives a board game all the shared scenes. */
export function puzzleFrontend<G extends PuzzleGame>(parts: Parts<G>): PuzzleFrontend<G> {
  const frontend: PuzzleFrontend<G> = {
    ...parts,
    createScene: (context, trail) => new PuzzleScene(context, frontend, trail),
    menu: (context) => new PuzzleMenu(context, frontend).entries,
  };
  return frontend;
}
