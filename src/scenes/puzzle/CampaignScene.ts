import { ready } from '../../model/Job.ts';
import type { Point } from '../../model/Point.ts';
import { Campaign } from '../../model/puzzle/Campaign.ts';
import { GRADES } from '../../model/puzzle/Grade.ts';
import { placeOf, type Region } from '../../model/puzzle/Level.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Painter } from '../../view/Painter.ts';
import { CampaignView } from '../../view/puzzle/CampaignView.ts';
import { JourneyView } from '../../view/puzzle/JourneyView.ts';
import type { Landmark, PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** The map of a game's chapters and worlds, over the levels of the one that is chosen. */
export class CampaignScene extends Scene {
  private readonly starter: GameStarter;
  private readonly boards: PuzzleView<PuzzleGame>;
  private campaign = new Campaign([]);
  private region: Region = 1;

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
  ) {
    super(context, frontend.text, 'Campaign');
    this.starter = new GameStarter(context, frontend);
    this.boards = frontend.createView(context.feedback);
  }

  /** It opens where there is something to play. */
  override enter(pointer: Point | undefined): void {
    const { levels, results } = this.starter.progress;
    this.campaign = new Campaign(levels, results);
    this.choose(this.campaign.suggested?.region ?? this.campaign.whereabouts);
    super.enter(pointer);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    const { journey, region } = this;
    journey.drawSea(painter);
    this.levelsView.drawRegion(painter, region, journey.outlook(region), this.form.tip ?? '');
  }

  private get levelsView(): CampaignView {
    return new CampaignView(this.campaign, this.boards, this.info.accent);
  }

  private get journey(): JourneyView {
    const { campaign, boards, frontend } = this;
    const landmarkOf = (region: Region): Landmark | undefined =>
      boards.landmarkOf?.(frontend.rules.levelSetup(campaign.firstOf(region)));
    return new JourneyView(campaign, landmarkOf, this.info.accent);
  }

  /** The focus goes to a level to play, or stays on the map if the region is locked. */
  private choose(region: Region): void {
    const { campaign, journey, levelsView, starter } = this;
    const { rules } = this.frontend;
    const { levels } = campaign.of(region);
    const places = campaign.regions.map(
      (place) =>
        new PictureButton(journey.boundsOf(place), {
          isBare: true,
          draw: (painter) => journey.drawPlace(painter, place, place === region),
          onPress: () => this.choose(place),
        }),
    );
    const tiles = levels.map(
      (level, index) =>
        new PictureButton(CampaignView.tile(index), {
          tip: `${placeOf(level.number)}. ${level.title}`,
          isEnabled: () => campaign.isOpen(level),
          draw: (painter, tile) => levelsView.drawTile(painter, tile, level),
          onPress: () => starter.go({ deal: () => ready(rules.levelSetup(level)) }),
        }),
    );
    const grades = (typeof region === 'string' ? GRADES : []).map(
      (grade) =>
        new Button(CampaignView.gradeButton(grade), {
          face: String(grade),
          tip: `New puzzles of grade ${grade}`,
          isEnabled: () => campaign.isOpen(campaign.firstOf(region)),
          onPress: () =>
            starter.go({ deal: () => starter.deal({ deal: 'graded', grade, world: region }) }),
        }),
    );
    const unsolved = tiles[levels.findIndex((level) => campaign.stars(level) === 0)];
    const focus = [unsolved, ...tiles].find((tile) => tile?.isEnabled);
    this.region = region;
    this.show([...tiles, ...grades, ...places], focus ?? places[campaign.regions.indexOf(region)]);
  }
}
