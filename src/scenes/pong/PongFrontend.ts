import type { Choices } from '../../model/Options.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { PongRules } from '../../model/pong/PongRules.ts';
import type { GameInPlay } from '../../storage/GameInPlay.ts';
import type { Feedback } from '../../view/GameView.ts';
import { PongText } from '../../view/pong/PongText.ts';
import { PongView } from '../../view/pong/PongView.ts';
import type { GameFrontend, Invitation } from '../GameFrontend.ts';
import { OptionsScene } from '../OptionsScene.ts';
import { ReplayScene } from '../ReplayScene.ts';
import type { Scene, SceneContext } from '../Scene.ts';
import { HostScene } from './HostScene.ts';
import { JoinScene } from './JoinScene.ts';
import { PongScene } from './PongScene.ts';
import { TourScene } from './TourScene.ts';

/** Pong in the window. */
export class PongFrontend implements GameFrontend<PongGame> {
  readonly rules = new PongRules();
  readonly text = new PongText(this.rules.title);
  readonly createView = (feedback: Feedback): PongView => new PongView(feedback);
  readonly pages: GameFrontend['pages'] = {
    tour: (context) => new TourScene(context, this),
    join: (context) => this.join(context),
    host: (context) =>
      new OptionsScene(context, this, undefined, {
        heading: 'Host a match',
        label: 'Host',
        fixed: { players: 2, online: true },
        start: (choices) => context.scenes.replace(this.host(context, choices)),
      }),
  };

  createScene(context: SceneContext, game: GameInPlay<PongGame>): Scene {
    return new PongScene(context, this, game);
  }

  createReplay(context: SceneContext, playthrough: Playthrough<PongGame>): Scene {
    return new ReplayScene(context, this, playthrough);
  }

  host(context: SceneContext, choices: Choices, announce?: (code: string) => void): Scene {
    return new HostScene(context, this, choices, announce);
  }

  join(context: SceneContext, invitation?: Invitation): Scene {
    return new JoinScene(context, this, invitation);
  }
}
