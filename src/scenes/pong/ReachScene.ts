import { menuButton } from '../../view/menus/menuButton.ts';
import type { Painter } from '../../view/Painter.ts';
import { LobbyView } from '../../view/pong/network/LobbyView.ts';
import { REACH } from '../../view/pong/network/networkText.ts';
import type { GameInfo } from '../../view/text/GameText.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** Asks a host where the friend is. Nothing is sent until it has its answer. */
export class ReachScene extends Scene {
  private readonly view = new LobbyView();

  constructor(context: SceneContext, info: GameInfo, host: (isAnywhere: boolean) => Scene) {
    super(context, info, 'Host a match');
    const internetProblem = context.network?.internetProblem;
    const here = menuButton(this.view.choice(0), REACH.here, info.accent, () =>
      context.scenes.replace(host(false)),
    );
    const row = { ...REACH.anywhere, ...(internetProblem && { detail: internetProblem }) };
    const anywhere = menuButton(this.view.choice(1), row, info.accent, () =>
      internetProblem ? context.feedback.play('refusal') : context.scenes.replace(host(true)),
    );
    this.show([here, anywhere], here);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    this.view.draw(painter, REACH.question, []);
  }
}
