import { RULES } from '../../model/catalogue.ts';
import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import { Match } from '../../model/pong/Match.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { PongOptions, PongSetup } from '../../model/pong/PongSetup.ts';
import { capitalised } from '../../model/text.ts';
import { clockTime } from '../../model/time.ts';
import type { Progress } from '../../storage/Saves.ts';
import type { Feedback } from '../../view/GameView.ts';
import { PONG } from '../../view/pong/identity.ts';
import { PongView } from '../../view/pong/PongView.ts';
import { drawPongPreview } from '../../view/pong/preview.ts';
import type { Cabinet } from '../Cabinet.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { PongScene } from './PongScene.ts';
import { PongTitleScene } from './PongTitleScene.ts';

/** Pong's place in the arcade. */
export class PongCabinet implements Cabinet<PongGame> {
  readonly rules = RULES.pong;
  readonly identity = PONG;
  readonly ticksPerCommand = 1;
  readonly drawPreview = drawPongPreview;
  readonly describeCategory = capitalised;

  createView(feedback: Feedback): PongView {
    return new PongView(feedback);
  }

  describe({ difficulty, players }: PongSetup, position: number): string {
    return `${capitalised(difficulty)}, ${players === 1 ? 'one player' : 'two players'}, ${clockTime(position)} played`;
  }

  describeMerit(lead: number): string {
    return `${Match.POINTS_TO_WIN}–${Match.POINTS_TO_WIN - lead}`;
  }

  openOptions(context: SceneContext, flags?: PongOptions): Screen {
    return new PongTitleScene(
      context,
      this,
      flags ? { options: flags } : context.storage.settings.optionsOf('pong'),
    );
  }

  *resume(
    context: SceneContext,
    { slot, rounds, current }: Progress<Playthrough<PongGame>>,
  ): Job<Screen> {
    // A match needs no solving, so this job has nothing to wait for.
    yield;
    return new PongScene(context, this, rounds[current] as Playthrough<PongGame>, slot);
  }
}
