import type { Maze } from '../../model/maze/Maze.ts';
import { MazeRules } from '../../model/maze/MazeRules.ts';
import { MAZE_LANDMARKS } from '../../view/maze/landmarks.ts';
import { MazeView } from '../../view/maze/MazeView.ts';
import { MazeText } from '../../view/text/maze/MazeText.ts';
import { puzzleFrontend } from '../puzzle/puzzleFrontend.ts';
import { MazeControls } from './MazeControls.ts';
import { MAZE_LOOKS } from '../../view/maze/pieces/looks.ts';
import type { MazeLooks } from '../../view/maze/pieces/MazeLook.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';

/** MazeRunner in the window, with a look for each piece that was added to its rules. */
export function mazeFrontend(rules: MazeRules, looks: MazeLooks): PuzzleFrontend<Maze> {
  return puzzleFrontend<Maze>({
    rules,
    text: new MazeText(looks),
    landmarks: MAZE_LANDMARKS,
    createView: (feedback) => new MazeView(feedback, rules.pieceSet, looks),
    createControls: () => new MazeControls(),
  });
}

export const MAZE = mazeFrontend(new MazeRules(), MAZE_LOOKS);
