import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { CampaignView } from '../../view/puzzle/campaign/CampaignView.ts';
import { EndingScene } from '../EndingScene.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import type { Scene, SceneContext } from '../Scene.ts';
import { CalendarScene } from './CalendarScene.ts';
import { CampaignScene } from './CampaignScene.ts';
import { PuzzleScene } from './PuzzleScene.ts';
import { ReviewScene } from './ReviewScene.ts';

type Parts<G extends PuzzleGame> = Pick<
  PuzzleFrontend<G>,
  'rules' | 'text' | 'landmarks' | 'createView' | 'createControls'
>;

function endingOf(context: SceneContext, frontend: PuzzleFrontend): Scene {
  const progress = context.starter.progress(frontend.rules);
  const offers = context.starter.offers(frontend.rules);
  const { text } = frontend;
  const view = new CampaignView(
    new Campaign(progress.levels, progress.results),
    frontend.createView(context.feedback),
    text,
  );
  const onward = offers
    .filter(({ isOnHome }) => !isOnHome)
    .sort((a, b) => Number('deal' in b) - Number('deal' in a))
    .map((offer) => ({ ...offer, label: text.words.label(offer) }));
  return new EndingScene(
    context,
    frontend,
    'Campaign',
    (painter) => view.drawEnding(painter, text.ending),
    [...onward, { label: 'The map', page: 'campaign' }],
  );
}

/** Gives a board game all the shared scenes. */
export function puzzleFrontend<G extends PuzzleGame>(parts: Parts<G>): PuzzleFrontend<G> {
  const createMap = (context: SceneContext): Scene => new CampaignScene(context, frontend);
  const frontend: PuzzleFrontend<G> = {
    ...parts,
    createMap: parts.rules.hasCampaign ? createMap : undefined,
    createScene: (context, game) => new PuzzleScene(context, frontend, game),
    createReplay: (context, playthrough) => new ReviewScene(context, frontend, playthrough),
    pages: {
      campaign: createMap,
      calendar: (context) => new CalendarScene(context, frontend),
      ending: (context) => endingOf(context, frontend),
      editor: () => undefined,
    },
  };
  return frontend;
}
