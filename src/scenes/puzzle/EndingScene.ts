import type { Painter } from '../../view/Painter.ts';
import { CampaignView } from '../../view/puzzle/CampaignView.ts';
import { Sparks } from '../../view/Sparks.ts';
import { REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** What follows the last level of a campaign. `toMap` leads back to the levels. */
export class EndingScene extends Scene {
  private readonly view: CampaignView;
  private readonly sparks = new Sparks();

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
    toMap: () => void,
  ) {
    super(context, frontend.text, 'Campaign');
    this.view = new CampaignView(
      context.storage.campaign(frontend.rules),
      frontend.createView(context.feedback),
      frontend.text.accent,
    );
    const place = CampaignView.ENDING_BUTTONS;
    const endless = new Button(place.column(0, 2, SPACE.m), {
      face: 'Play Endless',
      isPrimary: true,
      showsEnter: true,
      onPress: () =>
        context.jobs.add(new GameStarter(context, frontend).endless(frontend.rules), (scene) =>
          context.scenes.replace(scene),
        ),
    });
    this.show(
      [
        endless,
        new Button(place.column(1, 2, SPACE.m), { face: 'Back to the levels', onPress: toMap }),
      ],
      endless,
    );
    context.feedback.play('win');
    if (!context.feedback.isMotionReduced)
      for (const x of [200, 488, 776]) this.sparks.celebrate(REGION.page.at(x, 80));
  }

  override get isMoving(): boolean {
    return !this.sparks.isEmpty;
  }

  override tick(): void {
    this.sparks.tick();
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.sparks.draw(painter, blend);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    this.view.drawEnding(painter, this.frontend.text.ending);
  }
}
