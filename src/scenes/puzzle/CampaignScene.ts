import { ready } from '../../model/Job.ts';
import type { Point } from '../../model/Point.ts';
import { Campaign } from '../../model/puzzle/Campaign.ts';
import type { Painter } from '../../view/Painter.ts';
import { CampaignView } from '../../view/puzzle/CampaignView.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** The map of a game's levels. */
export class CampaignScene extends Scene {
  private view: CampaignView | undefined;

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
  ) {
    super(context, frontend.text, 'Campaign');
  }

  override enter(pointer: Point | undefined): void {
    const { context, frontend } = this;
    const starter = new GameStarter(context, frontend);
    const campaign = new Campaign(starter.progress.levels, starter.progress.results);
    const view = (this.view = new CampaignView(
      campaign,
      frontend.createView(context.feedback),
      frontend.text.accent,
    ));
    const tiles = campaign.levels.map(
      (level) =>
        new PictureButton(view.tileOf(level), {
          tip: `${level.number}. ${level.title}`,
          isEnabled: () => campaign.isOpen(level),
          draw: (painter, tile) => view.drawTile(painter, tile, level),
          onPress: () => starter.go({ deal: () => ready(frontend.rules.levelSetup(level)) }),
        }),
    );
    this.show(tiles, tiles[(campaign.suggested?.number ?? 1) - 1]);
    super.enter(pointer);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    this.view?.drawMap(painter, this.form.tip ?? '');
  }
}
