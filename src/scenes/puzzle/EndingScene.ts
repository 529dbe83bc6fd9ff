import { Campaign } from '../../model/puzzle/Campaign.ts';
import type { Painter } from '../../view/Painter.ts';
import { CampaignView } from '../../view/puzzle/CampaignView.ts';
import { Sparks } from '../../view/Sparks.ts';
import { REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** What follows the last level of a campaign. */
export class EndingScene extends Scene {
  private readonly view: CampaignView;
  private readonly sparks = new Sparks();

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
  ) {
    super(context, frontend.text, 'Campaign');
    const starter = new GameStarter(context, frontend);
    const { levels, results } = starter.progress;
    this.view = new CampaignView(
      new Campaign(levels, results),
      frontend.createView(context.feedback),
      frontend.text.accent,
    );
    const buttons = starter.offers
      .filter(({ isOnHome }) => !isOnHome)
      .sort((a, b) => Number('deal' in b) - Number('deal' in a))
      .map(
        (offer, index, { length }) =>
          new Button(CampaignView.ENDING_BUTTONS.column(index, length, SPACE.m), {
            face: offer.label,
            isPrimary: index === 0,
            onPress: () => starter.go(offer, 'replace'),
          }),
      );
    this.show(buttons, buttons[0]);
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
