import type { BoardTrail } from '../../model/BoardTrail.ts';
import type { Choices } from '../../model/Options.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { PongRules } from '../../model/pong/PongRules.ts';
import { RIVALS } from '../../model/pong/rivals.ts';
import { Tour } from '../../model/pong/Tour.ts';
import type { Feedback } from '../../view/GameView.ts';
import { ICON } from '../../view/icons.ts';
import { PongText } from '../../view/pong/PongText.ts';
import { PongView } from '../../view/pong/PongView.ts';
import type { GameFrontend, Invitation, MenuEntry } from '../GameFrontend.ts';
import { OptionsScene } from '../OptionsScene.ts';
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

  createScene(context: SceneContext, trail: BoardTrail<PongGame>): Scene {
    return new PongScene(context, this, trail);
  }

  host(context: SceneContext, choices: Choices, announce?: (code: string) => void): Scene {
    return new HostScene(context, this, choices, announce);
  }

  join(context: SceneContext, invitation?: Invitation): Scene {
    return new JoinScene(context, this, invitation);
  }

  menu(context: SceneContext): MenuEntry[] {
    const { beaten, next = 0 } = new Tour(
      context.storage.records.progress(this.rules.name).results,
    );
    const rival = RIVALS[next - 1];
    const hosting = {
      heading: 'Host a match',
      label: 'Host',
      fixed: { players: 2, online: true },
      start: (choices: Choices): void => context.scenes.replace(this.host(context, choices)),
    };
    return [
      {
        icon: ICON.flag,
        label: 'Tour',
        detail: rival ? `Rival ${next} of ${RIVALS.length}: ${rival.name}` : 'You are the champion',
        progress: beaten / RIVALS.length,
        isDone: !rival,
        open: () => context.scenes.push(new TourScene(context, this)),
      },
      {
        icon: ICON.signal,
        label: 'Host a match',
        detail: 'For another machine',
        open: () => context.scenes.push(new OptionsScene(context, this, undefined, hosting)),
      },
      {
        icon: ICON.enter,
        label: 'Join a match',
        detail: "With a friend's code",
        open: () => context.scenes.push(this.join(context)),
      },
    ];
  }
}
