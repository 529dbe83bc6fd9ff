import type { BoardTrail } from '../../model/BoardTrail.ts';
import type { MouseGame } from '../../model/mouse/MouseGame.ts';
import { MouseRules } from '../../model/mouse/MouseRules.ts';
import type { Feedback } from '../../view/GameView.ts';
import { MouseText } from '../../view/mouse/MouseText.ts';
import { MouseView } from '../../view/mouse/MouseView.ts';
import type { MenuEntry, PuzzleUi } from '../GameUi.ts';
import { PuzzleMenu } from '../puzzle/PuzzleMenu.ts';
import { PuzzleScene } from '../puzzle/PuzzleScene.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { MouseControls } from './MouseControls.ts';

/** Catch the Mouse in the window. */
export class MouseUi implements PuzzleUi<MouseGame> {
  readonly rules = new MouseRules();
  readonly text = new MouseText(this.rules.title);
  readonly createView = (feedback: Feedback): MouseView => new MouseView(feedback);
  readonly createControls = (): MouseControls => new MouseControls();
  readonly menu = (context: SceneContext): MenuEntry[] => new PuzzleMenu(context, this).entries;

  createScene(context: SceneContext, trail: BoardTrail<MouseGame>): Screen {
    return new PuzzleScene(context, this, trail);
  }
}
