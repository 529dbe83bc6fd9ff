import type { BoardTrail } from '../../model/BoardTrail.ts';
import type { Maze } from '../../model/maze/Maze.ts';
import { MazeRules } from '../../model/maze/MazeRules.ts';
import type { Feedback } from '../../view/GameView.ts';
import { MazeText } from '../../view/maze/MazeText.ts';
import { MazeView } from '../../view/maze/MazeView.ts';
import type { MenuEntry, PuzzleUi } from '../GameUi.ts';
import { PuzzleMenu } from '../puzzle/PuzzleMenu.ts';
import { PuzzleScene } from '../puzzle/PuzzleScene.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { MazeControls } from './MazeControls.ts';

/** MazeRunner in the window. */
export class MazeUi implements PuzzleUi<Maze> {
  readonly rules = new MazeRules();
  readonly text = new MazeText(this.rules.title);
  readonly createView = (feedback: Feedback): MazeView => new MazeView(feedback);
  readonly createControls = (): MazeControls => new MazeControls();
  readonly menu = (context: SceneContext): MenuEntry[] => new PuzzleMenu(context, this).entries;

  createScene(context: SceneContext, trail: BoardTrail<Maze>): Screen {
    return new PuzzleScene(context, this, trail);
  }
}
