import { ready } from '../../model/Job.ts';
import type { Point } from '../../model/Point.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import type { Level, Region } from '../../model/puzzle/campaign/Level.ts';
import { seasOf } from '../../model/puzzle/campaign/seasOf.ts';
import { GRADES } from '../../model/puzzle/Grade.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { MyPack } from '../../storage/boards/MyPacks.ts';
import { ICON } from '../../view/icons.ts';
import type { Painter } from '../../view/Painter.ts';
import { CampaignView } from '../../view/puzzle/campaign/CampaignView.ts';
import { JourneyView } from '../../view/puzzle/campaign/JourneyView.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { levelTitle } from '../../view/text/puzzle/modeWords.ts';
import { leftOut, PACK_REMOVED } from '../../view/text/puzzle/packWords.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { go, play } from '../navigation.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { otherWays } from './otherWays.ts';

/** A board game's front page: the map, the levels of the place that is chosen on it, and the other ways to play. */
export class CampaignScene extends Scene {
  override readonly opensPastes = true;
  private readonly boards: PuzzleView<PuzzleGame>;
  /** The pages of the map. */
  private seas: readonly Campaign[] = [];
  private campaign = new Campaign([]);
  private begun: ReadonlySet<Level> = new Set();
  private region: Region = 1;
  private shown: readonly Level[] = [];

  /** It opens on the `wanted` region the first time, if there is one. */
  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
    private wanted?: Region,
  ) {
    super(context, frontend.text);
    this.boards = frontend.createView(context.feedback);
  }

  override enter(pointer: Point | undefined): void {
    this.survey();
    super.enter(pointer);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    const { journey, region, pack, shown } = this;
    const faults = pack ? pack.entries.length - pack.levels.length : 0;
    const outlook = faults > 0 ? leftOut(faults) : journey.outlook(region);
    const note = this.hasGrades
      ? 'More puzzles here, by grade'
      : pack && pack.levels.length > shown.length
        ? `${shown[0]?.place} to ${shown.at(-1)?.place} of ${pack.levels.length}`
        : '';
    journey.drawSea(painter, this.seas.length > 1);
    this.levelsView.drawRegion(painter, region, outlook, this.form.tip ?? '', note);
  }

  private get levelsView(): CampaignView {
    return new CampaignView(this.campaign, this.boards, this.frontend.text);
  }

  private get journey(): JourneyView {
    const { campaign, frontend } = this;
    return new JourneyView(campaign, this.begun, frontend.landmarks ?? {}, frontend.text);
  }

  private get pack(): MyPack | undefined {
    return this.context.storage.packs.all.find(({ region }) => region === this.region);
  }

  private get hasGrades(): boolean {
    return this.frontend.rules.worlds.some(({ name }) => name === this.region);
  }

  /** It opens on the level that was just left unfinished, or else where there is something to play. */
  private survey(): void {
    const { storage, starter } = this.context;
    const { rules } = this.frontend;
    const { levels, results } = starter.progress(rules);
    storage.packs.refresh();
    const packs = storage.packs.of(rules).flatMap((pack) => pack.levels);
    const all = new Campaign([...levels, ...packs], results);
    const begun = storage.begunLevels(rules, all.levels);
    const lastEnded = all.latest?.at ?? 0;
    const [left] =
      [...begun].find(([level, { savedAt }]) => savedAt >= lastEnded && all.stars(level) === 0) ??
      [];
    this.seas = seasOf(all);
    this.begun = new Set(begun.keys());
    const wanted = all.regions.find((region) => region === this.wanted);
    this.wanted = undefined;
    if (wanted) this.choose(wanted);
    else if (left) this.choose(left.region, left);
    else this.sailTo(this.seaOf(all.whereabouts), all.whereabouts);
  }

  private seaOf(region: Region): Campaign {
    return this.seas.find(({ regions }) => regions.includes(region)) as Campaign;
  }

  /** A pack is never left unasked, as a finished world is for the next. */
  private sailTo(sea: Campaign, from?: Region): void {
    const next = sea === this.seas[0] || !from ? sea.suggested : undefined;
    this.choose(next?.region ?? from ?? sea.regions.at(0) ?? 1, next);
  }

  private createBoat(): PictureButton[] {
    const { seas, campaign } = this;
    const next = seas[seas.indexOf(campaign) + 1];
    const label = !next ? 'The campaign' : next === seas[1] ? 'Your packs' : 'More packs';
    const boat = new PictureButton(JourneyView.BOAT, {
      isBare: true,
      draw: (painter) => this.journey.drawBoat(painter, label),
      onPress: () => this.sailTo(next ?? (seas[0] as Campaign)),
    });
    return seas.length > 1 ? [boat] : [];
  }

  private createPackButtons(pack: MyPack, first: number): Button[] {
    const { PACK_BUTTONS, TILES_A_PAGE } = CampaignView;
    const turners = ([-1, 1] as const).map((step) => {
      const next = this.campaign.of(pack.region).levels[first + step * TILES_A_PAGE];
      return new Button(step < 0 ? PACK_BUTTONS.earlier : PACK_BUTTONS.later, {
        face: step < 0 ? ICON.left : ICON.right,
        shortcut: step < 0 ? 'pageUp' : 'pageDown',
        isEnabled: () => next !== undefined,
        onPress: () => this.choose(pack.region, next),
      });
    });
    const remove = new Button(PACK_BUTTONS.remove, {
      face: 'Remove pack',
      tip: 'Your stars are kept',
      onPress: () => {
        if (!this.context.storage.packs.remove(pack)) return;
        this.context.feedback.notify(PACK_REMOVED);
        this.survey();
      },
    });
    return [...(pack.levels.length > TILES_A_PAGE ? turners : []), remove];
  }

  private createGrades(world: Region): Button[] {
    const { campaign } = this;
    return GRADES.map(
      (grade) =>
        new Button(CampaignView.gradeButton(grade), {
          face: String(grade),
          tip: `New puzzles of grade ${grade}`,
          isEnabled: () => campaign.isOpen(campaign.firstOf(world)),
          onPress: () => play(this.context, this.frontend, { deal: 'graded', grade, world }),
        }),
    );
  }

  /** The focus goes to a level to play, or stays on the map if the region is locked. */
  private choose(region: Region, next?: Level): void {
    this.campaign = this.seaOf(region);
    this.region = region;
    const { context, frontend, campaign, journey, levelsView, pack } = this;
    const { levels } = campaign.of(region);
    const wanted = next ?? levels.find((level) => campaign.stars(level) === 0);
    const index = wanted ? levels.indexOf(wanted) : 0;
    const first = index - (index % CampaignView.TILES_A_PAGE);
    this.shown = levels.slice(first, first + CampaignView.TILES_A_PAGE);
    const places = campaign.regions.map(
      (place) =>
        new PictureButton(journey.boundsOf(place), {
          isBare: true,
          draw: (painter) => journey.drawPlace(painter, place, place === region),
          onPress: () => this.choose(place),
        }),
    );
    const tiles = this.shown.map(
      (level, column) =>
        new PictureButton(CampaignView.tile(column), {
          tip: `${level.title && `${level.place}. `}${levelTitle(level)}${this.begun.has(level) ? ' (begun)' : ''}`,
          isEnabled: () => campaign.isOpen(level) || this.begun.has(level),
          draw: (painter, tile) => levelsView.drawTile(painter, tile, level, this.begun.has(level)),
          onPress: () =>
            go(context, frontend, { deal: () => ready(frontend.rules.levelSetup(level)) }),
        }),
    );
    const extras = pack
      ? this.createPackButtons(pack, first)
      : this.hasGrades
        ? this.createGrades(region)
        : [];
    const focus = [tiles[index - first], ...tiles].find((tile) => tile?.isEnabled);
    this.show(
      [...tiles, ...extras, ...otherWays(context, frontend), ...places, ...this.createBoat()],
      focus ?? places[campaign.regions.indexOf(region)],
    );
  }
}
