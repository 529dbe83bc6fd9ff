import type { GameInfo } from '../../view/text/GameText.ts';
import { HelpView } from '../../view/menus/HelpView.ts';
import type { Painter } from '../../view/Painter.ts';
import { Button } from '../../view/widgets/Button.ts';
import type { KeyCaps, KeyHint } from '../../view/widgets/KeyCaps.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** Explains the rules, keys and pieces of whatever was on screen. */
export class HelpScene extends Scene {
  private readonly view = new HelpView();

  constructor(context: SceneContext, info: GameInfo) {
    super(context, info, 'How to play');
    const done = new Button(this.view.button, {
      face: 'Got it',
      showsEnter: true,
      isPrimary: true,
      onPress: () => context.scenes.back(),
    });
    this.show([done], done);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [];
  }

  protected drawContent(painter: Painter, caps: KeyCaps): void {
    this.view.draw(painter, caps, this.info, !this.context.window.offers.cannotQuit);
  }
}
