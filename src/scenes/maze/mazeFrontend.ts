import type { Maze } from '../../model/maze/Maze.ts';
import { MazeRules } from '../../model/maze/MazeRules.ts';
import { MAZE_LANDMARKS } from '../../view/maze/landmarks.ts';
import { MazeView } from '../../view/maze/MazeView.ts';
import { MazeText } from '../../view/text/maze/MazeText.ts';
import { puzzleFrontend } from '../puzzle/puzzleFrontend.ts';
import { MazeControls } from './MazeControls.ts';

const rules = new MazeRules();

/** MazeRunner in the window. */
export const MAZE = puzzleFrontend<Maze>({
  rules,
  text: new MazeText(),
  landmarks: MAZE_LANDMARKS,
  createView: (feedback) => new MazeView(feedback),
  createControls: () => new MazeControls(),
});
