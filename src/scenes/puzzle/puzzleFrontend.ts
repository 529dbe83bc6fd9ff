import type { Choices } from '../../model/Options.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import type { Region } from '../../model/puzzle/campaign/Level.ts';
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

/** Of the chapters, of the last world or of a pack. */
function endingOf(context: SceneContext, frontend: PuzzleFrontend, region: Region): Scene {
  const progress = context.starter.progress(frontend.rules);
  const offers = context.starter.offers(frontend.rules);
  const { text } = frontend;
  const isOwn = progress.levels.some((level) => level.region === region);
  const levels = isOwn ? progress.levels : progress.pack(String(region));
  const series = new Campaign(levels, progress.results).seriesOf(region);
  const view = new CampaignView(series, frontend.createView(context.feedback), text);
  const isStory = typeof region === 'number';
  const words = isStory ? text.ending : text.words.endOf(series.firstOf(region));
  const onward = offers
    .filter(({ isOnHome }) => !isOnHome)
    .sort((a, b) => Number('deal' in b) - Number('deal' in a))
    .map((offer) => ({ ...offer, label: text.words.label(offer) }));
  const map = { label: 'The map', page: 'campaign' };
  return new EndingScene(
    context,
    frontend,
    isOwn ? 'Campaign' : 'Pack',
    (painter) => view.drawEnding(painter, words),
    isOwn ? [...onward, map] : [map],
  );
}

/** Gives a board game all the shared scenes. */
export function puzzleFrontend<G extends PuzzleGame>(parts: Parts<G>): PuzzleFrontend<G> {
  const createMap = (context: SceneContext, flags?: Choices): Scene =>
    new CampaignScene(context, frontend, flags?.region as Region | undefined);
  const frontend: PuzzleFrontend<G> = {
    ...parts,
    createMap: parts.rules.hasCampaign ? createMap : undefined,
    createScene: (context, game) => new PuzzleScene(context, frontend, game),
    createReplay: (context, playthrough) => new ReviewScene(context, frontend, playthrough),
    pages: {
      campaign: createMap,
      calendar: (context) => new CalendarScene(context, frontend),
      ending: (context, flags) => endingOf(context, frontend, flags?.region as Region),
      editor: () => undefined,
    },
  };
  return frontend;
}
