import type { Game } from '../model/Game.ts';
import type { Destination } from '../model/Mode.ts';
import type { Painter } from '../view/Painter.ts';
import { Sparks } from '../view/Sparks.ts';
import { CONTROL_HEIGHT, REGION, SPACE } from '../view/theme.ts';
import { Button } from '../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../view/widgets/KeyCaps.ts';
import type { GameFrontend } from './GameFrontend.ts';
import { go } from './navigation.ts';
import { Scene, type SceneContext } from './Scene.ts';

/** The end of a campaign or of a tour: a picture, confetti, and where to go next. */
export class EndingScene<G extends Game> extends Scene {
  private static readonly BUTTONS = REGION.page.part(228, 580, 520, CONTROL_HEIGHT + SPACE.s);

  private readonly sparks = new Sparks();

  constructor(
    context: SceneContext,
    frontend: GameFrontend<G>,
    subtitle: string,
    protected readonly drawContent: (painter: Painter) => void,
    onward: readonly (Destination<G['setup']> & { readonly label: string })[],
  ) {
    super(context, frontend.text, subtitle);
    const buttons = onward.map(
      (sequel, index) =>
        new Button(EndingScene.BUTTONS.column(index, onward.length, SPACE.m), {
          face: sequel.label,
          isPrimary: index === 0,
          onPress: () => go(context, frontend, sequel, 'replace'),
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
}
