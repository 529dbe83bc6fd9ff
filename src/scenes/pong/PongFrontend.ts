import type { Choices } from '../../model/Options.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { PongRules } from '../../model/pong/PongRules.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import { Tour } from '../../model/pong/tour/Tour.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import type { Preferences } from '../../storage/settings/Settings.ts';
import type { Feedback } from '../../view/GameView.ts';
import type { Painter } from '../../view/Painter.ts';
import { PongView } from '../../view/pong/PongView.ts';
import { TourView } from '../../view/pong/tour/TourView.ts';
import { PongText } from '../../view/text/pong/PongText.ts';
import { EndingScene } from '../EndingScene.ts';
import type { GameFrontend, Hosting, Invitation } from '../GameFrontend.ts';
import { OptionsScene } from '../OptionsScene.ts';
import { ReplayScene } from '../ReplayScene.ts';
import type { Scene, SceneContext } from '../Scene.ts';
import { HostScene } from './HostScene.ts';
import { JoinScene } from './JoinScene.ts';
import { PongScene } from './PongScene.ts';
import { ReachScene } from './ReachScene.ts';
import { TitleScene } from './TitleScene.ts';
import { TourScene } from './TourScene.ts';

/** Pong in the window. */
export class PongFrontend implements GameFrontend<PongGame> {
  readonly rules = new PongRules();
  readonly text = new PongText();
  readonly createView = (feedback: Feedback): PongView => new PongView(feedback);
  readonly pages: GameFrontend['pages'] = {
    tour: (context) => new TourScene(context, this),
    ending: (context) =>
      this.ending(context, 0, 'Champion!', 'The rivals bow, and go off to practise the smash.'),
    mastersEnding: (context) =>
      this.ending(
        context,
        1,
        'Grand master!',
        'Nobody is left to teach you. The gauntlet is open.',
      ),
    gauntletEnding: (context) =>
      this.ending(context, 1, 'Unbeaten!', 'Sixteen matches on one life.'),
    join: (context) => this.join(context),
    host: (context, flags) =>
      new OptionsScene(context, this, flags, {
        heading: 'Host a match',
        label: 'Host',
        fixed: { players: 2, online: true },
        start: (choices) =>
          context.scenes.replace(
            new ReachScene(context, this.text, (isAnywhere) =>
              this.host(context, choices, { isAnywhere }),
            ),
          ),
      }),
  };

  createTitle(context: SceneContext, flags?: Choices): Scene {
    return new TitleScene(context, this, flags);
  }

  withSettings(setup: PongSetup, { speed, largePaddle }: Preferences): PongSetup {
    // A replay's check covers every field of the setup, so an assist that is off has none.
    const plain = Object.entries(setup).filter(
      ([name]) => name !== 'speed' && name !== 'largePaddle',
    );
    return {
      ...(Object.fromEntries(plain) as PongSetup),
      ...(speed < 100 && { speed }),
      ...(largePaddle && { largePaddle }),
    };
  }

  createScene(context: SceneContext, game: GameInPlay<PongGame>): Scene {
    return new PongScene(context, this, game);
  }

  createReplay(context: SceneContext, playthrough: Playthrough<PongGame>): Scene {
    return new ReplayScene(context, this, playthrough);
  }

  host(context: SceneContext, choices: Choices, hosting: Hosting): Scene {
    return new HostScene(context, this, choices, hosting);
  }

  join(context: SceneContext, invitation?: Invitation): Scene {
    return new JoinScene(context, this, invitation);
  }

  private ending(
    context: SceneContext,
    half: number,
    ...words: [title: string, line: string]
  ): Scene {
    const view = new TourView(new Tour(context.starter.progress(this.rules).results));
    const draw = (painter: Painter): void => view.drawEnding(painter, Tour.rivalsOf(half), words);
    return new EndingScene(context, this, 'Tour', draw, [
      { label: half === 0 ? 'On to the Masters' : 'Back to the tour', page: 'tour' },
    ]);
  }
}
