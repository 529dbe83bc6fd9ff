import type { History } from '../../model/History.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { PongRules } from '../../model/pong/PongRules.ts';
import type { Feedback } from '../../view/GameView.ts';
import { PongText } from '../../view/pong/PongText.ts';
import { PongView } from '../../view/pong/PongView.ts';
import type { GameUi } from '../GameUi.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { PongScene } from './PongScene.ts';

/** Pong in the window. */
export class PongUi implements GameUi<PongGame> {
  readonly rules = new PongRules();
  readonly text = new PongText(this.rules.title);
  readonly createView = (feedback: Feedback): PongView => new PongView(feedback);

  createScene(context: SceneContext, history: History<PongGame>): Screen {
    return new PongScene(context, this, history);
  }
}
