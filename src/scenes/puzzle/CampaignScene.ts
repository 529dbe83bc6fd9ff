import { ready } from '../../model/Job.ts';
import type { Point } from '../../model/Point.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import type { Level, Region } from '../../model/puzzle/campaign/Level.ts';
import { GRADES } from '../../model/puzzle/Grade.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { menuButton, type MenuRow } from '../../view/menus/menuButton.ts';
import type { Painter } from '../../view/Painter.ts';
import { CampaignView } from '../../view/puzzle/campaign/CampaignView.ts';
import { JourneyView } from '../../view/puzzle/campaign/JourneyView.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import { EditorScene } from '../editor/EditorScene.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { go, play } from '../navigation.ts';
import { OptionsScene } from '../OptionsScene.ts';
import { Scene, type SceneContext } from '../Scene.ts';

type Way = readonly [row: MenuRow, onPress: () => void];

/** A board game's front page: the map, the levels of the place that is chosen on it, and the other ways to play. */
export class CampaignScene extends Scene {
  private readonly boards: PuzzleView<PuzzleGame>;
  private campaign = new Campaign([]);
  private begun: ReadonlySet<Level> = new Set();
  private region: Region = 1;

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
  ) {
    super(context, frontend.text);
    this.boards = frontend.createView(context.feedback);
  }

  /** It opens on the level that was just left unfinished, or else where there is something to play. */
  override enter(pointer: Point | undefined): void {
    const { levels, results } = this.context.starter.progress(this.frontend.rules);
    const campaign = (this.campaign = new Campaign(levels, results));
    const begun = this.context.storage.begunLevels(this.frontend.rules);
    const lastEnded = results.findLast(({ level }) => level !== undefined)?.at ?? 0;
    const [left] =
      [...begun].find(
        ([level, { savedAt }]) => savedAt >= lastEnded && campaign.stars(level) === 0,
      ) ?? [];
    const next = left ?? campaign.suggested;
    this.begun = new Set(begun.keys());
    this.choose(next?.region ?? campaign.whereabouts, next);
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
    return new CampaignView(this.campaign, this.boards, this.frontend.text);
  }

  private get journey(): JourneyView {
    const { campaign, frontend } = this;
    return new JourneyView(campaign, this.begun, frontend.landmarks ?? {}, frontend.text);
  }

  private createWays(): PictureButton[] {
    const { context, frontend } = this;
    const { rules, text } = frontend;
    const freePlay: Way = [
      { icon: 'sliders', label: 'Free play', detail: 'A board of your choice' },
      () => context.scenes.push(new OptionsScene(context, frontend)),
    ];
    const modes = this.context.starter
      .offers(this.frontend.rules)
      .filter(({ isOnHome }) => !isOnHome)
      .map((offer): Way => [
        frontend.text.words.offer(offer),
        () => go(this.context, this.frontend, offer),
      ]);
    const editor: Way = [
      { icon: 'pencil', label: 'Editor', detail: 'Make your own board' },
      () => context.scenes.push(new EditorScene(context, frontend, context.boards.open(rules))),
    ];
    return [freePlay, ...modes, ...(rules.blueprint ? [editor] : [])].map(
      ([row, onPress], index, { length }) =>
        menuButton(CampaignView.WAYS.column(index, length, SPACE.s), row, text.accent, onPress),
    );
  }

  /** The focus goes to a level to play, or stays on the map if the region is locked. */
  private choose(region: Region, next?: Level): void {
    const { campaign, journey, levelsView } = this;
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
          tip: `${level.place}. ${level.title}${this.begun.has(level) ? ' (begun)' : ''}`,
          isEnabled: () => campaign.isOpen(level) || this.begun.has(level),
          draw: (painter, tile) => levelsView.drawTile(painter, tile, level, this.begun.has(level)),
          onPress: () =>
            go(this.context, this.frontend, { deal: () => ready(rules.levelSetup(level)) }),
        }),
    );
    const grades = (typeof region === 'string' ? GRADES : []).map(
      (grade) =>
        new Button(CampaignView.gradeButton(grade), {
          face: String(grade),
          tip: `New puzzles of grade ${grade}`,
          isEnabled: () => campaign.isOpen(campaign.firstOf(region)),
          onPress: () =>
            play(this.context, this.frontend, { deal: 'graded', grade, world: region }),
        }),
    );
    const unsolved =
      tiles[levels.findIndex((level) => (next ? level === next : campaign.stars(level) === 0))];
    const focus = [unsolved, ...tiles].find((tile) => tile?.isEnabled);
    this.region = region;
    this.show(
      [...tiles, ...grades, ...this.createWays(), ...places],
      focus ?? places[campaign.regions.indexOf(region)],
    );
  }
}
