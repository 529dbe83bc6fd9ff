import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { CalendarScene } from './CalendarScene.ts';
import { CampaignScene } from './CampaignScene.ts';
import { EndingScene } from './EndingScene.ts';
import { PuzzleScene } from './PuzzleScene.ts';
import { ReviewScene } from './ReviewScene.ts';

type Parts<G extends PuzzleGame> = Pick<
  PuzzleFrontend<G>,
  'rules' | 'text' | 'createView' | 'createControls'
>;

/** Gives a board game all the shared scenes. */
export function puzzleFrontend<G extends PuzzleGame>(parts: Parts<G>): PuzzleFrontend<G> {
  const frontend: PuzzleFrontend<G> = {
    ...parts,
    createScene: (context, game) => new PuzzleScene(context, frontend, game),
    createReplay: (context, playthrough) => new ReviewScene(context, frontend, playthrough),
    pages: {
      campaign: (context) => new CampaignScene(context, frontend),
      calendar: (context) => new CalendarScene(context, frontend),
      ending: (context) => new EndingScene(context, frontend),
      editor: () => undefined,
    },
  };
  return frontend;
}
